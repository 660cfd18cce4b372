"""What each run's folder says of its state and its cost."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from leaderboard import folders
from leaderboard.folders import DISCARDED, JOURNAL, RESULT, Json
from runner.errors import UserError
from runner.store.files import reading

_KEPT = ("format_version", "status", "error", "run_id", "identity", "attempt", "title", "finished")


@dataclass(frozen=True, slots=True)
class Cost:
    spent_usd: float = 0.0
    unconfirmed_usd: float = 0.0
    is_unknown: bool = False
    """Some calls have no price, and are not in `spent_usd`."""


@dataclass(frozen=True, slots=True)
class StoredRun:
    result: Json | None
    """Without its config, metrics and details."""
    cost: Cost


class RunReader:
    """It reads a folder again only if that has changed."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[list[int], StoredRun]] = {}

    def under(self, output_dir: Path) -> dict[Path, StoredRun]:
        known, self._known = self._known, {}
        for folder in folders.run_folders(output_dir):
            times = [_changed_at(folder, name) for name in (RESULT, JOURNAL, DISCARDED)]
            before, run = known.get(folder, (None, None))
            self._known[folder] = times, run if run and before == times else _read(folder, *times)
        return {folder: run for folder, (_, run) in self._known.items()}


def _changed_at(folder: Path, name: str) -> int:
    try:
        return os.stat(f"{folder}/{name}").st_mtime_ns  # noqa: PTH116  # A `Path` is slower.
    except OSError:
        return 0


@reading()
def _read(folder: Path, result_at: int, journal_at: int, discarded_at: int) -> StoredRun:
    try:
        result = folders.parse_result(folders.read_file(folder, RESULT), folder / RESULT)
    except OSError:
        result = None
    if result is None:
        return StoredRun(None, _cost_of_calls(folder))
    kept = {key: result.get(key) for key in _KEPT}
    if result["status"] != "ok":
        return StoredRun(kept, _cost_of_calls(folder))
    total = result.get("metrics", {}).get("total_cost_usd")
    if total is None:
        has_some = b'"cost_usd"' in (folders.read_file(folder, JOURNAL) or b"")
        return StoredRun(
            kept, replace(_cost_of_calls(folder) if has_some else Cost(), is_unknown=True)
        )
    if journal_at <= result_at and not discarded_at:
        return StoredRun(kept, Cost(total))
    # It is being extended, or a call may have been billed unseen. Its result may have new prices.
    calls = _cost_of_calls(folder)
    is_extended = journal_at > result_at and calls.spent_usd > total
    return StoredRun(kept, calls if is_extended else Cost(total, calls.unconfirmed_usd))


def _cost_of_calls(folder: Path) -> Cost:
    from runner.models.billing import billed_replies

    spent = unconfirmed = 0.0
    is_unknown = False
    try:
        for _, reply in billed_replies(folder):
            spent += reply.cost_usd or 0
            unconfirmed += (reply.unconfirmed or {}).get("usd", 0)
            is_unknown |= reply.cost_usd is None
    except (UserError, OSError):  # A damaged journal. The sweep says how to mend it.
        is_unknown = True
    return Cost(spent, unconfirmed, is_unknown)
