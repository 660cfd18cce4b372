"""Writing files so that a crash leaves the old content or the new, never a mix."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from leaderboard import folders
from leaderboard.folders import FORMAT_VERSION
from runner.errors import UserError


def write_atomically(path: Path, text: str) -> None:
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        temporary.write_text(text, encoding="utf-8", errors="backslashreplace")
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_json(path: Path, value: object) -> None:
    write_atomically(path, json.dumps(value, indent=1, allow_nan=False) + "\n")


@contextmanager
def reading() -> Iterator[None]:
    """Around the reader of run folders, which lies below the runner and its errors."""
    try:
        yield
    except folders.FormatError as error:
        raise UserError(str(error)) from None


@reading()
def require_known_format(stored: folders.Json, path: Path, newest: int = FORMAT_VERSION) -> None:
    folders.require_known_format(stored, path, newest)
