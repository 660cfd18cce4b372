"""Every finished attempt, in checked submissions."""

import json
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from leaderboard.benchmarks import benchmarks_of
from leaderboard.checking import FORMAT_VERSION, seal
from leaderboard.entries import Entry, TeamEntry
from leaderboard.errors import LeaderboardError
from leaderboard.export.ablation import ablation_results
from leaderboard.export.stored import FIRST_STEP, StoredRun, each_once
from leaderboard.reading import MAX_BYTES, Json
from leaderboard.stats.original import original_submission
from leaderboard.submission.writing import file_name, write_json
from leaderboard.text import count

TRANSCRIPTS = ("outline", "full", "none")
HELD = {"original": "TeamBench's `full`", "ablation": "TeamBench's five conditions"}
"""What each of the original TeamBench's formats has a place for."""
FORMATS = ("coordbench", *HELD)
_WRITERS = {"original": original_submission, "ablation": ablation_results}
log = logging.getLogger("leaderboard")


class Submission(NamedTuple):
    document: Json
    entry: Entry


def is_held_out(run: StoredRun) -> bool:
    return not isinstance(run.result["config"]["seed"], int)


def submissions(runs: Iterable[StoredRun], transcripts: str = "outline") -> Iterator[Submission]:
    """Newest first within each benchmark. Runs on held-out seeds never leave their folder."""
    every = each_once(runs)
    public = [run for run in every if not is_held_out(run)]
    if not public:
        raise LeaderboardError(f"no run is on a public seed.\n{FIRST_STEP}")
    if held_out := len(every) - len(public):
        log.warning("left out: %s on held-out seeds", count(held_out, "run"))
    if flagged := sum(bool(run.format_1.flags) for run in public):
        log.warning(
            "flagged and kept apart: %s in which a fault that is not the model's was scored. "
            "fresh=true pays for a new attempt",
            count(flagged, "run"),
        )
    for benchmark in benchmarks_of([], *{run.result["benchmark"] for run in public}):
        own = [run for run in public if run.result["benchmark"] == benchmark.name]
        for draft in benchmark.drafts(own, transcripts):
            yield Submission(*seal({"format_version": FORMAT_VERSION} | draft))


def write_submissions(
    found: Iterable[Submission], out: Path, *, prefix: str = "", style: str = "coordbench"
) -> Iterator[tuple[Path, Submission]]:
    taken: set[str] = set()
    for submission in found:
        document, entry = submission
        if style not in HELD:
            path = out / file_name(document, prefix or document["benchmark"], taken)
            write_json(path, document)
            _warn_if_too_big(path, document)
        elif entry.flags:
            log.warning("left out: %s, since the original's format has no flags", entry.name)
            continue
        elif isinstance(entry, TeamEntry) and (theirs := _WRITERS[style](document, entry)):
            path = out / file_name(document, style, taken)
            write_json(path, theirs, listed="runs" if "runs" in theirs else "tasks")
        else:
            log.warning("left out: %s, which has no finished run of %s", entry.name, HELD[style])
            continue
        yield path, submission


def _warn_if_too_big(path: Path, document: Json) -> None:
    if path.stat().st_size > MAX_BYTES:
        largest = max(document["runs"], key=lambda run: len(json.dumps(run)))["id"]
        log.warning("%s is too big to submit. Its largest run is %s", path, largest)
