"""Writing files so that a crash leaves the old content or the new, never a mix."""

import json
import os
from pathlib import Path
from typing import Any

from runner.errors import UserError

FORMAT_VERSION = 1
RUN_FORMAT = 2
"""Of a run's config, journals and result. Its other files have `FORMAT_VERSION`."""


def write_atomically(path: Path, text: str) -> None:
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        temporary.write_text(text, encoding="utf-8", errors="backslashreplace")
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_json(path: Path, value: object) -> None:
    write_atomically(path, json.dumps(value, indent=1, allow_nan=False) + "\n")


def require_known_format(stored: dict[str, Any], path: Path, newest: int = FORMAT_VERSION) -> None:
    version = stored.get("format_version")
    if isinstance(version, int) and version > newest:
        raise UserError(
            f"{path} has format {version}, and this release reads up to {newest}.\n"
            "Upgrade coordbench."
        )
