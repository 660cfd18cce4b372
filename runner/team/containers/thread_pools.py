"""The threads in which containers are used. Their numbers keep a sweep within the machine."""

import asyncio
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from typing import TypeVar

from runner import sandbox
from runner.team.containers.host_slots import place

T = TypeVar("T")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_MEMORY = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
_BUSY_CONTAINER, _WAITING_CONTAINER = 1 << 30, 64 << 20


def _fitting(containers: int) -> int:
    return max(2, min(containers, _MEMORY // 2 // _BUSY_CONTAINER))


def _pool(name: str, size: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(_fitting(size), name)


# A command's clock runs while it waits for a core, so few run at once: crowding would cost score.
# Containers use every core, whichever this process may, and other sweeps' containers use them too.
_ALL_CORES = os.cpu_count() or 1
command_place = partial(place, "command", _fitting(2 * _ALL_CORES))
_grading_place = partial(place, "grading", _fitting(_ALL_CORES))
_start_place = partial(place, "start", _fitting(min(_ALL_CORES, 8)))

COMMANDS = _pool("command", 2 * CORES)
GRADERS = _pool("grader", 3 * CORES)
FILES = _pool("file", 2 * CORES)
INSTANCES = _pool("instance", CORES)
TASKS = ThreadPoolExecutor(1, "task")
_STARTS = _pool("start", min(CORES, 8))
_REMOVALS = _pool("removal", 4 * CORES)

MOST_RUNS = max(2, min(32 * CORES, _MEMORY // 2 // _WAITING_CONTAINER))
"""A run holds one container at a time, which mostly waits for a model."""


@contextmanager
def on_a_core(grading_container: AbstractContextManager[T]) -> Iterator[T]:
    """Other graders' containers may start and end meanwhile, which is mostly waiting."""
    with ExitStack() as stack:
        box = _start(stack, grading_container)
        with _grading_place():
            yield box


def _start(stack: ExitStack, container: AbstractContextManager[T]) -> T:
    with _start_place():
        return stack.enter_context(container)


async def in_thread(
    pool: ThreadPoolExecutor, work: Callable[[], T], hurry: Callable[[], object] = lambda: None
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

    async def use(self, pool: ThreadPoolExecutor, work: Callable[[sandbox.RoleBox], T]) -> T:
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
