"""The threads in which containers are used. Their numbers keep a sweep within the machine."""

import asyncio
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache, partial
from typing import Any, TypeVar

from runner import sandbox
from runner.errors import JobError, UserError
from runner.team.containers.host_slots import place

T = TypeVar("T")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_MEMORY = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
_BUSY_CONTAINER, _WAITING_CONTAINER = 1 << 30, 64 << 20


def _machine() -> tuple[int, int]:
    """The engine's cores and memory, which are a virtual machine's under Docker Desktop."""
    try:
        engine = sandbox.engine()
    except (UserError, JobError):  # Stored runs need no engine, and a start gives the cause.
        return CORES, _MEMORY
    return engine.cores, engine.memory_bytes


def cores() -> int:
    """For this process's containers. A worker that was given few cores starts few containers."""
    return min(CORES, _machine()[0])


def most_runs() -> int:
    """A run holds one container at a time, which mostly waits for a model."""
    return max(2, min(32 * cores(), _machine()[1] // 2 // _WAITING_CONTAINER, MOST_RUNS))


def _fitting(containers: int) -> int:
    return max(2, min(containers, _machine()[1] // 2 // _BUSY_CONTAINER))


class _Pool(Executor):
    """Sized at its first use, so that an import asks no engine."""

    def __init__(self, name: str, size: Callable[[int], int]) -> None:
        self._threads = cache(lambda: ThreadPoolExecutor(_fitting(size(cores())), name))
        self._sizing = threading.Lock()

    def submit(self, work: Callable[..., T], /, *args: Any, **options: Any) -> Future[T]:
        with self._sizing:
            return self._threads().submit(work, *args, **options)


def _place(name: str, size: Callable[[int], int]) -> AbstractContextManager[None]:
    """Containers use every core, whichever this process may, and so do other sweeps'."""
    return place(name, _fitting(size(_machine()[0])))


# A command's clock runs while it waits for a core, so few run at once: crowding would cost score.
command_place = partial(_place, "command", lambda cores: 2 * cores)
_grading_place = partial(_place, "grading", lambda cores: cores)
_start_place = partial(_place, "start", lambda cores: min(cores, 8))

COMMANDS = _Pool("command", lambda cores: 2 * cores)
GRADERS = _Pool("grader", lambda cores: 3 * cores)
FILES = _Pool("file", lambda cores: 2 * cores)
INSTANCES = _Pool("instance", lambda cores: cores)
TASKS = ThreadPoolExecutor(1, "task")
_STARTS = _Pool("start", lambda cores: min(cores, 8))
_REMOVALS = _Pool("removal", lambda cores: 4 * cores)

MOST_RUNS = max(2, min(32 * CORES, _MEMORY // 2 // _WAITING_CONTAINER))
"""What the host allows, whatever the engine."""


@contextmanager
def on_a_core(container: AbstractContextManager[T], *, grades: bool = True) -> Iterator[T]:
    """Other graders' containers may start and end meanwhile, which is mostly waiting."""
    with ExitStack() as stack:
        box = _start(stack, container)
        with _grading_place() if grades else command_place():
            yield box


def _start(stack: ExitStack, container: AbstractContextManager[T]) -> T:
    with _start_place():
        return stack.enter_context(container)


async def in_thread(
    pool: Executor, work: Callable[[], T], hurry: Callable[[], object] = lambda: None
) -> T:
    """Work that has begun never outlives its caller: on cancellation, `hurry` it and wait."""
    future = pool.submit(work)
    try:
        return await asyncio.wrap_future(future)
    except asyncio.CancelledError:
        hurry()
        await outlast(future)
        raise


async def outlast(future: Future[T]) -> bool:
    """Wait for a thread whatever happens, and say whether we were cancelled meanwhile."""
    was_cancelled = False
    while not future.done():
        try:
            await asyncio.sleep(0.005)
        except asyncio.CancelledError:
            was_cancelled = True
    return was_cancelled


class LazyBox:
    """A role's container, started at its first use."""

    def __init__(self, container: AbstractContextManager[sandbox.RoleBox]) -> None:
        self._container = container
        self._stack = ExitStack()
        self._start: Future[sandbox.RoleBox] | None = None
        self._removal: Future[None] | None = None

    @property
    def is_started(self) -> bool:
        return self._start is not None

    async def use(self, pool: Executor, work: Callable[[sandbox.RoleBox], T]) -> T:
        self._start = self._start or _STARTS.submit(_start, self._stack, self._container)
        box = await asyncio.wrap_future(self._start)
        return await in_thread(pool, lambda: work(box), hurry=self.remove)

    def remove(self) -> Future[None]:
        """Returns at once."""
        self._removal = self._removal or _REMOVALS.submit(self._remove)
        return self._removal

    def _remove(self) -> None:
        if self._start and not self._start.cancel():
            with suppress(Exception):  # A start that fails leaves nothing behind.
                self._start.result()
        self._stack.close()
