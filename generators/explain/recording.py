"""Grades without a container where the checks send only what they have sent before.

Other values of the rules mostly change what a check expects, and not what it sends to the work.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import TypeVar, cast

from generators.digest import digest
from generators.errors import GraderError
from generators.grading import Grade, grade
from generators.sandbox import WORKSPACE, CommandResult, Sandbox, SandboxFactory, Tree, WreckedError
from generators.task import Instance
from generators.timing import grade_in_fair_time

T = TypeVar("T")


class Recorder:
    def __init__(self, factory: SandboxFactory) -> None:
        self._factory = factory
        self._outcomes: dict[str, object] = {}
        self.gradings = 0
        """Those that needed a container."""

    def grade(self, instance: Instance, tree: Tree) -> Grade:
        try:
            return grade(instance, tree, lambda t: nullcontext(_Tape(self._outcomes, t, None)))
        except GraderError as error:
            if not isinstance(error.__cause__, _NotRecordedError):
                raise
        # From the start, since a later command may need what an earlier one left behind.
        self.gradings += 1
        return grade_in_fair_time(instance, tree, self._recording)

    @contextmanager
    def _recording(self, tree: Tree) -> Iterator[Sandbox]:
        with self._factory(tree) as sandbox:
            yield _Tape(self._outcomes, tree, sandbox)


class _NotRecordedError(Exception):
    pass


class _Tape:
    """A sandbox in which an outcome is found by all that has happened since the last reset."""

    def __init__(self, outcomes: dict[str, object], tree: Tree, live: Sandbox | None) -> None:
        self._outcomes, self._live = outcomes, live
        self._history = digest(dict(tree))

    def run(
        self,
        command: str | Sequence[str],
        *,
        stdin: str | bytes = b"",
        timeout: float = 20,
        cwd: str = WORKSPACE,
        env: Mapping[str, str] | None = None,
    ) -> CommandResult:
        return self._do(
            ["run", command, stdin, round(timeout), cwd, dict(env or {})],
            lambda live: live.run(command, stdin=stdin, timeout=timeout, cwd=cwd, env=env),
        )

    def read(self, path: str) -> bytes:
        return self._do(["read", path], lambda live: live.read(path))

    def write(self, path: str, content: str | bytes) -> None:
        self._do(["write", path, content], lambda live: live.write(path, content))

    def reset(self, tree: Tree) -> None:
        if self._live:
            self._live.reset(tree)
        self._history = digest(dict(tree))

    def _do(self, request: list[object], act: Callable[[Sandbox], T]) -> T:
        key = digest([self._history, request])
        if self._live:
            try:
                self._outcomes[key] = act(self._live)
            except (OSError, WreckedError) as error:
                self._outcomes[key] = error
        elif key not in self._outcomes:
            raise _NotRecordedError
        outcome = self._outcomes[key]
        timeless = replace(outcome, seconds=0) if isinstance(outcome, CommandResult) else outcome
        self._history = digest([key, repr(timeless)])
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)
