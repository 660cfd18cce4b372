"""`config.yaml` in a run folder: written once the job is resolved, and read to run it again."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from leaderboard.folders import CONFIG as CONFIG
from leaderboard.folders import RUN_FORMAT, FormatError, require_known_format
from runner.config.schema import SWEEP_KEYS
from runner.config.text_keys import is_text
from runner.errors import UserError
from runner.resources import data_dir
from runner.store.files import write_atomically
from runner.text import read_yaml


def write_config(folder: Path, values: Mapping[str, Any], files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_atomically(folder / name, text)
    stored = {"format_version": RUN_FORMAT, **values}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    write_atomically(folder / CONFIG, yaml.dump(stored, Dumper=dumper, sort_keys=False))


def read_config(path: Path) -> dict[str, Any]:
    """The values of a stored config, with its prompts found beside it."""
    path = path / CONFIG if path.is_dir() else path
    _, values = read_yaml(path, is_text)
    if not isinstance(values, dict) or "format_version" not in values:
        raise UserError(
            f"{path} is not the config of a run.\nTo use a file of your own, save it as "
            "DIR/experiment/NAME.yaml and pass --config-dir DIR +experiment=NAME."
        )
    try:
        require_known_format(values, path, RUN_FORMAT)
    except FormatError as error:
        raise UserError(str(error)) from None
    del values["format_version"]
    _require_as_a_run_stores_it(values, path)
    if isinstance(roles := values.get("roles"), dict):  # So that they follow a changed `model`.
        values["roles"] = {role: own for role, own in roles.items() if own != values.get("model")}
    prompts = path.parent / "prompts"
    if "prompt" in values and (prompts.is_dir() or not is_built_in_prompt(values["prompt"])):
        values["prompt"] = str(prompts)
    return values


def is_built_in_prompt(name: object) -> bool:
    return any(name == path.stem for path in (data_dir("conf") / "prompt").iterdir())


def _require_as_a_run_stores_it(values: dict[str, Any], path: Path) -> None:
    """What else a config can say would choose the reader's own folders and model files."""
    try:
        json.dumps(values)
    except TypeError as error:
        raise UserError(f"{path} holds no plain values: {error}.\nPut it in quotes.") from None
    for key in values.keys() & SWEEP_KEYS:
        raise UserError(
            f"{path} sets {key}, which belongs to a sweep.\nMove it to the command line."
        )
    roles = values.get("roles")
    for role, model in roles.items() if isinstance(roles, dict) else ():
        if not isinstance(model, dict) or "option" in model or "kind" not in model:
            raise UserError(
                f"{path} does not give the whole model of roles.{role}.\n"
                "Remove it there, and choose that model on the command line."
            )
