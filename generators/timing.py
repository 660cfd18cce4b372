"""Tells work that hangs from a machine that is too busy to grade it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import inf

from generators.checks.work import TOTAL_SECONDS
from generators.errors import GraderError
from generators.grading import Grade, grade
from generators.sandbox import WORKSPACE, CommandResult, Sandbox, SandboxFactory, Tree, WreckedError
from generators.task import Instance

_MOST_FOR_THE_REFERENCE = 0.5


def grade_in_fair_time(instance: Instance, tree: Tree, factory: SandboxFactory) -> Grade:
    """Work is blamed for running out of time only if it does so twice on a machine that is fit."""
    result, used = _timed(instance, tree, factory)
    if used < 1:
        return result
    if _timed(instance, instance.solved_tree(), factory)[1] > _MOST_FOR_THE_REFERENCE:
        raise GraderError(
            f"the checks of {instance.task_id} ran out of time, and even its reference solution "
            "needs over half of their time here. Run the command again when the machine is less "
            "busy, which calls no model."
        )
    return grade(instance, tree, factory)


def _timed(instance: Instance, tree: Tree, factory: SandboxFactory) -> tuple[Grade, float]:
    """With the largest share of any time limit that the grading used."""
    times: list[tuple[float, float]] = []

    @contextmanager
    def watched(tree: Tree) -> Iterator[Sandbox]:
        with factory(tree) as sandbox:
            yield _Watched(sandbox, times)

    result = grade(instance, tree, watched)
    times.append((sum(seconds for seconds, _ in times), TOTAL_SECONDS))
    return result, max(seconds / limit for seconds, limit in times)


class _Watched:
    """A sandbox that notes the seconds that each command took, and its limit."""

    def __init__(self, sandbox: Sandbox, times: list[tuple[float, float]]) -> None:
        self._sandbox, self._times = sandbox, times

    def run(
        self,
        command: str | Sequence[str],
        *,
        stdin: str | bytes = b"",
        timeout: float = 20,
        cwd: str = WORKSPACE,
        env: Mapping[str, str] | None = None,
    ) -> CommandResult:
        try:
            result = self._sandbox.run(command, stdin=stdin, timeout=timeout, cwd=cwd, env=env)
        except WreckedError:  # A container that is starved stops answering too.
            self._times.append((inf, timeout))
            raise
        self._times.append((result.seconds, timeout))
        return result

    def read(self, path: str) -> bytes:
        return self._sandbox.read(path)

    def write(self, path: str, content: str | bytes) -> None:
        self._sandbox.write(path, content)

    def reset(self, tree: Tree) -> None:
        self._sandbox.reset(tree)
