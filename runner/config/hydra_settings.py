"""The settings under `hydra`. One that would have no effect is an error."""

import copy
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from omegaconf import DictConfig, OmegaConf

from runner import secrets
from runner.errors import UserError

OUR_SWEEPER = "hydra_plugins.coordbench.sweeper.CoordbenchSweeper"
OUR_LAUNCHER = "hydra_plugins.coordbench.sweeper.CoordbenchLauncher"
BASIC_SWEEPER = "hydra._internal.core_plugins.basic_sweeper.BasicSweeper"
LOCAL_LAUNCHERS = (OUR_LAUNCHER, "hydra._internal.core_plugins.basic_launcher.BasicLauncher")

_FILLED_IN = re.compile(r"runtime\b|overrides\b|job\.(override_dirname|config_name)")
"""Hydra writes these itself."""
_INSTEAD = {
    r"run\.|sweep\.|output|job\.chdir": "Choose where runs go with output_dir=DIR.",
    r"job\.env_": "Export the variable, or put it in .env. Hydra would write its value to a file.",
    r"searchpath": "Use --config-dir DIR.",
    r"verbose|\w+_logging": "Remove it. The clients' logs can hold keys, so logging stays off.",
    r"launcher\.": "Choose a launcher that has it, as in hydra/launcher=submitit_slurm.",
    r"sweeper\.": "Choose a sweeper that has it, as in hydra/sweeper=optuna.",
    r"": "Remove it.",
}


def require_honoured(
    hydra: Mapping[str, Any], usual: Mapping[str, Any], typed: Sequence[str]
) -> None:
    """`usual` is what `hydra` holds when the user sets nothing, and `typed` are the overrides."""
    is_local = hydra["launcher"].get("_target_") in LOCAL_LAUNCHERS
    is_ours = hydra["sweeper"].get("_target_") == OUR_SWEEPER
    honoured = [
        r"callbacks\b|mode$|job\.name$",
        r"launcher\._target_" if is_local else r"launcher\b",
        r"sweeper\.(params|exclude)\b" if is_ours else r"sweeper\b|sweep\.dir",
    ]
    keys = (re.split(r"[=./]", line.lstrip("+~"), maxsplit=1)[1].split("=")[0] for line in typed)
    for key in [*differences(hydra, usual), *filter(_FILLED_IN.match, keys)]:
        if not re.match("|".join(honoured), key):
            fix = next(fix for start, fix in _INSTEAD.items() if re.match(start, key))
            raise UserError(f"hydra.{key} would have no effect here.\n{fix}")
    for key in ("launcher", "callbacks"):
        if secrets.scrub(text := repr(hydra[key])) != text:
            raise UserError(
                f"hydra.{key} holds a key, and Hydra may write that to its files.\n"
                "Put the key in .env, and refer to it as ${oc.env:NAME}."
            )


def differences(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    """The dotted keys at which two `hydra` nodes are set differently."""
    first, second = dict(_leaves(one)), dict(_leaves(other))
    keys = [key for key in first | second if not _FILLED_IN.match(key)]
    return [key for key in keys if first.get(key) != second.get(key)]


def without_values(config: DictConfig) -> DictConfig:
    """What sweepers, launchers and callbacks get. They may store it, so it has no job's value."""
    bare = copy.deepcopy(OmegaConf.masked_copy(config, "hydra"))
    hydra = bare.hydra
    OmegaConf.set_readonly(hydra, None)
    hydra.overrides.task, hydra.job.override_dirname = [], ""
    hydra.overrides.hydra = [o for o in hydra.overrides.hydra if "hydra.sweeper.params" not in o]
    if "params" in hydra.sweeper:
        hydra.sweeper.params = None
    if "exclude" in hydra.sweeper:
        hydra.sweeper.exclude = None
    return bare


def _leaves(node: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in node.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{above}{key}.")
        else:
            yield f"{above}{key}", value
