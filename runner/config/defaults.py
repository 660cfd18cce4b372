"""The defaults in `conf/`. Hydra composes these files, and the typed schemas read the same ones."""

from functools import cache
from typing import Any

import yaml

from generators.yamlfiles import SAFE_LOADER
from runner.resources import data_dir

BASE = "base"
"""The group that holds them."""


@cache
def read_defaults(name: str) -> dict[str, Any]:
    """One of our own files, such as `base/job`. Callers share the values."""
    values: dict[str, Any] = yaml.load(
        (data_dir("conf") / f"{name}.yaml").read_bytes(), SAFE_LOADER
    )
    return values


def all_defaults() -> dict[str, Any]:
    """Those of every benchmark, as a composed config has them."""
    names = read_defaults("coordbench")["defaults"][0][BASE]
    return {key: value for name in names for key, value in read_defaults(f"{BASE}/{name}").items()}
