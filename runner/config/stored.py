"""`config.yaml` in a run folder: written once the job is resolved, and read to run it again."""

from pathlib import Path
from typing import Any

import yaml

from runner.errors import UserError
from runner.job import Job
from runner.store.files import RUN_FORMAT, require_known_format, write_atomically
from runner.text import read_text

CONFIG = "config.yaml"


def write_config(folder: Path, job: Job[Any]) -> None:
    for name, text in job.stored_files().items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_atomically(folder / name, text)
    stored = {"format_version": RUN_FORMAT, **job.stored_config()}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    write_atomically(folder / CONFIG, yaml.dump(stored, Dumper=dumper, sort_keys=False))


def read_config(path: Path) -> dict[str, Any]:
    """The values of a stored config, with its prompts found beside it."""
    path = path / CONFIG if path.is_dir() else path
    try:
        values = yaml.safe_load(read_text(path))
    except (OSError, yaml.YAMLError) as error:
        raise UserError(f"{path} cannot be read: {error}") from None
    if not isinstance(values, dict) or "format_version" not in values:
        raise UserError(
            f"{path} is not the config of a run.\nTo use a file of your own, save it as "
            "DIR/experiment/NAME.yaml and pass --config-dir DIR +experiment=NAME."
        )
    require_known_format(values, path, RUN_FORMAT)
    del values["format_version"]
    if isinstance(roles := values.get("roles"), dict):  # So that they follow a changed `model`.
        values["roles"] = {role: own for role, own in roles.items() if own != values.get("model")}
    if (path.parent / "prompts").is_dir() and "prompt" in values:
        values["prompt"] = str(path.parent / "prompts")
    return values
