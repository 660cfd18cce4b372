"""`run_meta.json` and `reports/score.json`, in a run's folder or in one that `generate` wrote."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generators.sandbox import File
from leaderboard.folders import FORMAT_VERSION
from runner import sandbox
from runner.errors import UserError
from runner.store.files import require_known_format, write_json

META = "run_meta.json"
SCORE = "reports/score.json"


def write_meta(folder: Path, meta: Mapping[str, Any]) -> None:
    write_json(folder / META, {"format_version": FORMAT_VERSION, **meta})


def read_meta(folder: Path) -> dict[str, Any]:
    path = folder / META
    try:
        meta = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise UserError(
            f"{path} cannot be read: {cause}.\nName a run's folder, or one that `generate` wrote."
        ) from None
    if not isinstance(meta, dict):
        raise UserError(f"{path} must hold a JSON object.\nCopy it from the run again.")
    require_known_format(meta, path)
    return meta


def write_score(folder: Path, score: Mapping[str, Any]) -> None:
    """The folder may come from a solver, so a link in it is replaced and not followed."""
    text = json.dumps(score, indent=1) + "\n"
    sandbox.write_tree({SCORE: File(text.encode())}, folder.resolve())
