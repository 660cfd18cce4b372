"""The files of a run's folder: their names and formats, and how each is found and read."""

import json
import logging
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from leaderboard.errors import LeaderboardError

CONFIG, IDENTITY, JOURNAL, RESULT = "config.yaml", "identity.json", "calls.jsonl", "result.json"
DISCARDED = "discarded.jsonl"
"""Tries that were not played, and that were or may have been billed."""
RUN_FORMAT = 2
"""Of a run's config, journals and result."""
FORMAT_VERSION = 1
"""Of its other files."""

Json = dict[str, Any]
T = TypeVar("T")

_RESULT_KEYS = dict(
    format_version=int, status=str, run_id=str, identity=str, attempt=int, finished=str, config=dict
)


class FormatError(LeaderboardError):
    """A stored file is damaged, or a newer release wrote it."""


class Identity(NamedTuple):
    """Stored in a folder before its first call, so that the run is found under any name."""

    identity: str
    attempt: int
    predates_cap: bool = False
    """Release 0.1.0 played it, when a job could not have a cap."""


def run_folders(folder: Path, linked_levels: int = 2) -> Iterator[Path]:
    """Each run under a folder, in order of name. A run is never entered: agents write there.

    A link is followed only in the first levels, where it stands for a task's or a run's folder.
    """
    if is_run_folder(folder):
        yield folder
        return
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            message = "%s cannot be read (%s), so any run in it is left out"
            logging.getLogger(__name__).warning(message, folder, error.strerror)
        return
    for entry in entries:
        is_followed = linked_levels > 0 or not entry.is_symlink()
        if is_followed and not entry.name.startswith(".") and os.path.isdir(entry):  # noqa: PTH112
            yield from run_folders(folder / entry.name, linked_levels - 1)


def is_run_folder(folder: Path) -> bool:
    # Unlike `Path.is_file`, this is false for a folder that may not be read.
    return all(os.path.isfile(folder / name) for name in (CONFIG, JOURNAL))  # noqa: PTH113


def latest_copies(copies: Iterable[tuple[T, Json]]) -> list[T]:
    """Of each run, the copy whose result is the latest, and newest first. An `ok` one wins."""
    latest: dict[str, tuple[tuple[bool, str, int], T]] = {}
    for copy, result in copies:
        state = result["status"] == "ok", result["finished"], result["format_version"]
        if result["run_id"] not in latest or state > latest[result["run_id"]][0]:
            latest[result["run_id"]] = state, copy
    return [copy for _, copy in sorted(latest.values(), key=lambda one: one[0][1:], reverse=True)]


def read_file(folder: Path, name: str) -> bytes | None:
    path = folder / name
    return path.read_bytes() if path.is_file() else None


def read_identity(folder: Path) -> Identity | None:
    try:
        stored = json.loads((folder / IDENTITY).read_bytes())
        identity, attempt = str(stored["identity"]), int(stored["attempt"])
        return Identity(identity, attempt, bool(stored["predates_cap"]))
    except (OSError, ValueError, KeyError, TypeError):
        return None


def parse_result(content: bytes | None, place: object) -> Json | None:
    """None for a result that is missing or damaged. The run's journal can make it again."""
    result = _json_object(content or b"")
    require_known_format(result, place, RUN_FORMAT)
    is_whole = all(isinstance(result.get(key), kind) for key, kind in _RESULT_KEYS.items())
    return result if is_whole else None


def read_journal(
    lines: Iterator[bytes], place: object, containing: bytes = b""
) -> Iterator[tuple[int, int, Json]]:
    """The offset, length and content of each entry whose line holds these bytes.

    The last line may be torn, by a crash or by a live run, and is then left out. Damage before it
    is an error: to pass over it would hide a call that was paid for and played.
    """
    offset = 0
    for number, line in enumerate(lines, 1):
        if containing in line and line.strip():
            entry = _json_object(line) if line.endswith(b"\n") else {}
            require_known_format(entry, place, RUN_FORMAT)
            if isinstance(entry.get("position"), dict):
                yield offset, len(line), entry
            elif line.endswith(b"\n") and any(rest.strip() for rest in lines):
                raise FormatError(
                    f"line {number} of {place} is damaged.\n"
                    "Delete that line: only its call is then made again."
                )
            else:
                return
        offset += len(line)


def require_known_format(stored: Json, place: object, newest: int) -> None:
    version = stored.get("format_version")
    if isinstance(version, int) and version > newest:
        raise FormatError(
            f"{place} has format {version}, and this release reads up to {newest}.\n"
            "Upgrade coordbench."
        )


def _json_object(content: bytes) -> Json:
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
