"""A run's folder: whose it is, and the lock that keeps two sweeps from paying for it twice."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from leaderboard.folders import FORMAT_VERSION, IDENTITY, Identity
from runner.store.files import write_json
from runner.store.result import Result

LOCK = ".lock"


@dataclass(frozen=True)
class Attempt:
    number: int
    folder: Path
    result: Result | None
    predates_cap: bool = False

    @property
    def is_finished(self) -> bool:
        return self.result is not None and self.result.status == "ok"


def write_identity(folder: Path, identity: Identity) -> None:
    write_json(folder / IDENTITY, {"format_version": FORMAT_VERSION, **identity._asdict()})


@asynccontextmanager
async def locked(folder: Path) -> AsyncIterator[None]:
    """Wait until no other sweep works in the folder. A killed process leaves no lock behind."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / LOCK, thread_local=False)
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
