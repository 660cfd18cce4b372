"""Explains work in one container, for the command and for a sweep."""

import json
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from generators import registry
from generators.errors import GraderError, TaskError
from generators.rules import Values
from generators.sandbox import File, Sandbox, Tree
from leaderboard.folders import Json
from leaderboard.folders.explanation import EXPLANATION
from runner import sandbox
from runner.config.seeds import seed_value
from runner.errors import JobError, UserError
from runner.store.result import Outcome
from runner.team.config import TeamConfig, TeamSettings
from runner.team.containers.thread_pools import GRADERS, MOST_RUNS, in_thread, on_a_core
from runner.team.explain.history import History, read_history
from runner.team.explain.showing import add_to_transcript
from runner.team.tasks.suite import Suite
from runner.team.tasks.work import Work, laid_over

if TYPE_CHECKING:
    from generators.explain import Known
    from generators.task import Instance


def require_rules(suite: Suite, task_id: str) -> None:
    suite.require(task_id)
    if suite.is_original(task_id):
        raise UserError(
            f"{task_id} cannot be explained: a task in the original's format lists no rules.\n"
            "Only a task with RULES in its generator.py can. `teambench grade` shows the checks."
        )


def instance_of(suite: Suite, task_id: str, seed: int | str) -> "Instance":
    return registry.get_generator(task_id, suite.root).generate(seed_value(seed))


def explain(
    instance: "Instance",
    tree: Tree,
    team: TeamSettings,
    history: History | None = None,
    *,
    score: Json | None = None,
    stop: threading.Event | None = None,
) -> Json:
    """`score` is this grader's for the tree. A fault of ours is a `JobError`, never a finding."""
    from generators.checks.container import reusing
    from generators.explain import Recorder, Search
    from runner.team.explain.explanation import explanation_of

    limits, software = team.grading_limits, team.software
    known = _known(instance.grader_digest, instance.seed, limits, software)
    failed = frozenset(c["name"] for c in score["checks"] if not c["ok"]) if score else None

    def start(first: Tree) -> AbstractContextManager[Sandbox]:
        return on_a_core(sandbox.grading_sandbox(first, limits=limits, software=software))

    try:
        with reusing(start) as reused:

            @contextmanager
            def factory(tree: Tree) -> Iterator[Sandbox]:
                if stop and stop.is_set():
                    raise JobError("the sweep was stopped")
                with reused(tree) as box:
                    yield box

            search = Search(instance, Recorder(factory), known)

            def values_in(work: Tree) -> Values:
                return search.values_in(work, failed if work == tree else None)

            return explanation_of(instance, tree, values_in, history)
    except (GraderError, TaskError) as error:
        raise JobError(f"the work cannot be explained: {error}") from None


@lru_cache(maxsize=MOST_RUNS)
def _known(*_: object) -> "Known":
    """Shared by the runs of one instance, by all that a grade depends on."""
    return {}


def store(folder: Path, explanation: Json) -> None:
    """The folder may come from a solver, so a link in it is replaced and not followed."""
    text = json.dumps(explanation, indent=1) + "\n"
    sandbox.write_tree({EXPLANATION: File(text.encode())}, folder.resolve())
    add_to_transcript(folder, explanation)


async def add_explanation(folder: Path, config: TeamConfig, work: Work, outcome: Outcome) -> None:
    """A run keeps its score whatever goes wrong here. Its result gets counts, and no value."""
    stop = threading.Event()

    def find() -> Json:
        instance = instance_of(Suite(config.tasks_dir), config.task, config.seed)
        tree = laid_over(instance.workspace_tree(), work)
        roles = config.roster.workers, config.condition.attested_by
        history = read_history(folder, instance, tree, *roles)
        score = outcome.details["score"]
        found = explain(instance, tree, config.team, history, score=score, stop=stop)
        store(folder, found)
        return found

    try:
        outcome.details["rules"] = (await in_thread(GRADERS, find, hurry=stop.set))["totals"]
    except Exception as error:
        cause = str(error).removesuffix(".")
        outcome.notes.append(f"{config.task}: {cause}. The same command tries again")
