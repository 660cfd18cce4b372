"""The flags of a stored run. They follow from its journal, and are never written to its folder."""

from pathlib import Path

from leaderboard.folders import JOURNAL, flags_of
from runner.store.journal import read_entries
from runner.store.result import Result


def read_flags(folder: Path, result: Result) -> list[str]:
    return flags_of(vars(result), read_entries(folder / JOURNAL))


def with_flags(result: Result, flags: list[str]) -> Result:
    """For a summary, which gets the result and not its folder."""
    return result.model_copy(update={"details": result.details | {"flags": flags}})


def is_flagged(result: Result) -> bool:
    return bool(result.details.get("flags"))
