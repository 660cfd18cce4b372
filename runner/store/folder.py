"""Which folder a job uses, and the lock that keeps two sweeps from paying for it twice."""

import asyncio
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from runner.store.result import Result, read_result


@dataclass(frozen=True)
class Attempt:
    number: int
    folder: Path
    result: Result | None

    @property
    def is_finished(self) -> bool:
        return self.result is not None and self.result.status == "ok"


def current_attempt(first: Path, fresh: bool) -> Attempt:
    """The latest attempt; with `fresh`, a new one unless the latest is unfinished."""

    def folder(number: int) -> Path:
        return first if number == 1 else first.with_name(f"{first.name}.attempt{number}")

    last = next(number for number in itertools.count(1) if not folder(number + 1).exists())
    latest = Attempt(last, folder(last), read_result(folder(last)))
    return Attempt(last + 1, folder(last + 1), None) if fresh and latest.is_finished else latest


@asynccontextmanager
async def locked(folder: Path) -> AsyncIterator[None]:
    """Wait until no other sweep works in the folder. A killed process leaves no lock behind."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock", thread_local=False)
    while True:
        try:
            lock.acquire(blocking=False)
            break
        except Timeout:
            await asyncio.sleep(0.2)
    try:
        yield
    finally:
        lock.release()
