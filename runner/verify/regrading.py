"""The first level: instances are generated again, and the submitted work is graded again."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from generators.digest import digest
from leaderboard.conditions import attestation_is_due
from leaderboard.entries import TableEntry
from leaderboard.export.team import stored_task
from leaderboard.interview import allowance_of
from leaderboard.reading import Json
from leaderboard.submission.faults import differences
from leaderboard.submission.team import stored_score
from leaderboard.text import shown
from runner.errors import JobError, UserError
from runner.sandbox import scratch_root
from runner.team.config import TeamSettings
from runner.team.containers.readiness import require_containers
from runner.team.containers.thread_pools import cores
from runner.team.regrade import regrade
from runner.team.tasks.original_scripts import SECONDS
from runner.team.tasks.suite import Suite

_MOST_FAULTS = 20


def faults_of(document: Json, tasks_dir: Path | None) -> list[str]:
    """Where a submission differs from what this machine finds. It stops at the first few."""
    if document["benchmark"] == TableEntry.benchmark:
        return []  # Reading it has replayed every decision.
    if faults := list(_wrong_facts(document, Suite(tasks_dir))):
        return faults[:_MOST_FAULTS]
    alike: dict[str, list[tuple[int, Json]]] = {}
    for index, run in enumerate(document["runs"]):
        if run["status"] == "ok":
            graded = [run["task"], run["seed"], attestation_is_due(document, run), run["work"]]
            alike.setdefault(digest(graded), []).append((index, run))
    require_containers(TeamSettings().software, scratch_root())
    pool = ThreadPoolExecutor(cores())
    try:
        for found in pool.map(partial(_wrong_scores, document, tasks_dir), alike.values()):
            if len(faults := faults + found) >= _MOST_FAULTS:
                break
    finally:
        pool.shutdown(cancel_futures=True)
    return faults[:_MOST_FAULTS]


def _wrong_facts(document: Json, suite: Suite) -> Iterator[str]:
    """What decides an entry's board and whether it is complete."""
    claimed, ours = document["suite"], suite.name(suite.task_ids[0])
    if claimed["name"].partition(":")[0] != ours.partition(":")[0]:
        yield f"suite.name is {shown(claimed['name'])}, not {shown(ours)}: see --tasks-dir"
        return
    yield from differences(claimed["size"], len(suite.task_ids), "suite.size", "the suite has")
    if unknown := document["tasks"].keys() - set(suite.task_ids):
        yield from (f"tasks.{task} is not in the suite" for task in sorted(unknown))
        return
    for task, stated in document["tasks"].items():
        found = stored_task(vars(suite.source(task).info))
        yield from differences(stated, found, f"tasks.{task}", "the suite has")
    for index, run in enumerate(document["runs"]):
        if run["instance"]:
            met = suite.source(run["task"]).digests(run["seed"])
            is_shown = "interface" in run or allowance_of(run["condition"]) is not None
            for key in ("instance", "interface") if is_shown else ("instance",):
                place = f"runs[{index}].{key}"
                yield from differences(run.get(key), getattr(met, key), place, "its seed gives")


def grading_rules(stated: Json) -> TeamSettings:
    """A submission is a stranger's, so it can shorten the grader's time and never lengthen it."""
    seconds = stated.get("grader_seconds")
    is_shorter = isinstance(seconds, int | float) and seconds is not True and 0 < seconds < SECONDS
    return TeamSettings(
        attestation="graded" if stated.get("attestation") == "graded" else "required",
        grader_seconds=seconds if is_shorter else None,
    )


def _wrong_scores(
    document: Json, tasks_dir: Path | None, runs: list[tuple[int, Json]]
) -> list[str]:
    """The runs hold the same work on the same instance, so one grading serves them all."""
    index, first = runs[0]
    condition = {"attested_by": attestation_is_due(document, first) or None}
    team = grading_rules(document["protocol"]["settings"])
    try:
        score = regrade(
            first["task"], first["seed"], condition, first["work"], tasks_dir, team=team
        )
    except UserError as error:
        return [f"runs[{index}].work: {error}"]
    except JobError as error:
        raise JobError(f"runs[{index}] could not be graded: {error}") from None
    return [
        f"{fault} ({run['task']}, seed {run['seed']}, {run['condition']})"
        for index, run in runs
        for fault in differences(
            run["score"], stored_score(score), f"runs[{index}].score", "regrading gives"
        )
    ]
