"""A folder of tasks, in our format or the original's, as the team runner sees it."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from generators import registry
from generators.digest import digest
from generators.info import TaskInfo
from generators.sandbox import Sandbox, Tree
from generators.score import score
from runner import sandbox
from runner.errors import UserError
from runner.team.config import TeamSettings
from runner.team.containers.thread_pools import MOST_RUNS, on_a_core
from runner.team.tasks.source import Digests, Left, Problem, Score, Source, as_graded
from runner.team.tasks.work import encode


class Suite:
    """Caches what it reads, so that the jobs of a sweep can share one. Any thread may use it."""

    def __init__(self, tasks_dir: str | Path | None = None) -> None:
        self.root = registry.tasks_root(tasks_dir and Path(tasks_dir).expanduser())
        self._sources: dict[str, Source] = {}

    @cached_property
    def task_ids(self) -> list[str]:
        if ids := registry.list_generators(self.root):
            return ids
        inner = self.root / "tasks"
        fix = f"Name {inner}." if inner.is_dir() else "Name the folder that holds the task folders."
        raise UserError(f"{self.root} holds no task.\n{fix}")

    def require(self, task_id: str) -> None:
        if not registry.has_generator(task_id, self.root) and self.task_ids:
            registry.get_info(task_id, self.root)  # Raises, with the nearest ids.

    def is_original(self, task_id: str) -> bool:
        folder = self.root / task_id
        return not any((folder / name).exists() for name in ("generator.py", "checks.py"))

    def name(self, task_id: str) -> str:
        if self._is_ours:
            return "coordbench"
        return (
            f"{'original' if self.is_original(task_id) else 'private'}:{self.root.resolve().name}"
        )

    def source(self, task_id: str) -> Source:
        if task_id not in self._sources:
            self.require(task_id)
            if self.is_original(task_id):
                from runner.team.tasks.original import OriginalTask

                self._sources[task_id] = OriginalTask(self.root / task_id)
            else:
                self._sources[task_id] = _OurTask(registry.get_info(task_id, self.root), self)
        return self._sources[task_id]

    @cached_property
    def _is_ours(self) -> bool:
        return self.root.resolve() == registry.tasks_root().resolve()

    @cached_property
    def recent(self) -> Callable[[Callable[[int], Any], int], Any]:
        """Calls a generator with a seed, unless it was lately: a block's jobs share an instance."""
        return lru_cache(maxsize=64)(lambda generate, seed: generate(seed))

    @cached_property
    def untouched(self) -> Callable[..., "_Untouched"]:
        """The place for an untouched workspace's grade, by all that the grade depends on."""
        return lru_cache(maxsize=MOST_RUNS)(lambda *_: _Untouched())


@dataclass
class _Untouched:
    lock: threading.Lock = field(default_factory=threading.Lock)
    grade: Any = None


class _OurTask:
    def __init__(self, info: TaskInfo, suite: Suite) -> None:
        self.info, self._suite = info, suite
        self._lock = threading.Lock()
        self._digests = cache(self._work_out_digests)

    def digests(self, seed: int) -> Digests:
        return self._digests(seed)

    def text_size(self, seed: int) -> int:
        instance = self._instance(seed)
        return len(instance.spec_md + instance.brief_md)

    def problem(self, seed: int, team: TeamSettings, run_folder: Path | None) -> Problem:
        instance = self._instance(seed)
        return Problem(
            self.info,
            instance.spec_md,
            instance.brief_md,
            instance.corpus_tree(),
            instance.workspace_tree(),
            partial(self._grade, instance),
            team.software,
            instance.solved_tree(),
            interface=instance.interface_md,
        )

    @cached_property
    def _task(self) -> Any:
        from generators.task import Task

        return Task(self.info)

    def _instance(self, seed: int) -> Any:
        with self._lock:
            return self._suite.recent(self._task.generate, seed)

    def _work_out_digests(self, seed: int) -> Digests:
        instance = self._instance(seed)
        solution = digest(encode(instance.solved_tree()))
        interface = None if instance.interface_md is None else digest(instance.interface_md)
        return Digests(instance.content_digest, instance.grader_digest, solution, interface)

    def _grade(self, instance: Any, left: Left, team: TeamSettings) -> Score:
        found = self._checked(instance, left.workspace, team)
        whole = score(found, left.attestation)
        return as_graded(whole, score(found, "not_due")) if team.attestation == "graded" else whole

    def _checked(self, instance: Any, tree: Tree, team: TeamSettings) -> Any:
        from generators.timing import grade_in_fair_time

        limits, software = team.grading_limits, team.software

        def factory(tree: Tree) -> AbstractContextManager[Sandbox]:
            return on_a_core(sandbox.grading_sandbox(tree, limits=limits, software=software))

        if tree != instance.workspace_tree():
            return grade_in_fair_time(instance, tree, factory)
        # Every condition that changes nothing leaves the same workspace: grade it once.
        with self._lock:
            untouched = self._suite.untouched(self, instance.seed, limits, software)
        with untouched.lock:
            untouched.grade = untouched.grade or grade_in_fair_time(instance, tree, factory)
        return untouched.grade
