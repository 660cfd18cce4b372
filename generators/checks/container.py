"""The one door to the sandbox, where the work's faults are told from ours."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TypeVar

from generators.checks.comparing import CheckFailedError
from generators.errors import GraderError
from generators.sandbox import Sandbox, SandboxFactory, Tree, WreckedError

T = TypeVar("T")


class Container:
    """A sandbox that starts when it is first needed, and again after the work has wrecked it."""

    def __init__(self, factory: SandboxFactory, tree: Tree) -> None:
        self._factory = factory
        self._tree = tree
        self._stack = ExitStack()
        self._sandbox: Sandbox | None = None
        self.fault: GraderError | None = None
        """Kept here too, so that no `except` in a check can turn it into a score."""

    def use(self, action: Callable[[Sandbox], T]) -> T:
        try:
            if self._sandbox is None:
                self._sandbox = self._stack.enter_context(self._factory(self._tree))
            return action(self._sandbox)
        except CheckFailedError:
            raise
        except WreckedError as error:
            self.close()
            raise CheckFailedError(f"the work broke its container: {error}") from error
        except Exception as error:
            self.fault = GraderError(f"the grading container failed: {error}")
            raise self.fault from error

    def restore(self) -> None:
        if self._sandbox is not None:
            self.use(lambda sandbox: sandbox.reset(self._tree))

    def close(self) -> None:
        self._sandbox = None
        try:
            with suppress(WreckedError):
                self._stack.close()
        except Exception as error:
            self.fault = GraderError(f"the grading container could not be closed: {error}")
            raise self.fault from error


@contextmanager
def reusing(factory: SandboxFactory) -> Iterator[SandboxFactory]:
    """A factory that resets one container instead of starting many, for one grading at a time."""
    kept: list[Sandbox] = []

    @contextmanager
    def reuse(tree: Tree) -> Iterator[Sandbox]:
        try:
            for sandbox in kept:
                sandbox.reset(tree)
        except WreckedError:
            kept.clear()
            stack.close()
        if not kept:
            kept.append(stack.enter_context(factory(tree)))
        yield kept[0]

    with ExitStack() as stack:
        yield reuse
