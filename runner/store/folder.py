"""A run's folder: whose it is, and the lock that keeps two sweeps from paying for it twice."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from runner.store.files import FORMAT_VERSION, write_json
from runner.store.result import Result

OWNER, LOCK = "identity.json", ".lock"


class Owner(NamedTuple):
    """Stored in a folder before its first call, so that it is found under any name."""

    identity: str
    attempt: int
    predates_cap: bool = False
    """The release played it, when a job could not have a cap. See `runner.store.release`."""


@dataclass(frozen=True)
class Attempt:
    number: int
    folder: Path
    result: Result | None
    predates_cap: bool = False

    @property
    def is_finished(self) -> bool:
        return self.result is not None and self.result.status == "ok"


def read_owner(folder: Path) -> Owner | None:
    try:
        stored = json.loads((folder / OWNER).read_bytes())
        return Owner(str(stored["identity"]), int(stored["attempt"]), bool(stored["predates_cap"]))
    except (OSError, ValueError, KeyError, TypeError):
        return None


def write_owner(folder: Path, owner: Owner) -> None:
    write_json(folder / OWNER, {"format_version": FORMAT_VERSION, **owner._asdict()})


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
