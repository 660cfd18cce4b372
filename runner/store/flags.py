"""The flags of a stored run. They follow from its journal, and are never written to its folder."""

from collections.abc import Iterator
from pathlib import Path

from leaderboard.flags import flags_of
from leaderboard.journal import entries_in
from runner.store.journal import JOURNAL, Entry
from runner.store.result import Result


def read_flags(folder: Path, result: Result) -> list[str]:
    return flags_of(dict(result), _entries(folder / JOURNAL))


def with_flags(result: Result, flags: list[str]) -> Result:
    """For a summary, which gets the result and not its folder."""
    return result.model_copy(update={"details": result.details | {"flags": flags}})


def is_flagged(result: Result) -> bool:
    return bool(result.details.get("flags"))


def _entries(path: Path) -> Iterator[Entry]:
    if path.is_file():
        with path.open("rb") as lines:
            yield from entries_in(lines)
