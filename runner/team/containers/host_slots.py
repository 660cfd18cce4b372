"""A number of places that all of a user's sweeps and workers on this machine share."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PATIENCE_SECONDS = 300


@contextmanager
def place(name: str, places: int) -> Iterator[None]:
    """Wait for one. A process that dies gives its places up."""
    lock = _take(name, places)
    try:
        yield
    finally:
        if lock:
            lock.release()


def _take(name: str, places: int) -> FileLock | None:
    """In the end it goes without: the places may be held by a sweep that is suspended."""
    folder = Path(tempfile.gettempdir(), f"coordbench-places-{os.getuid()}")
    deadline = time.monotonic() + _PATIENCE_SECONDS
    with suppress(OSError):
        while time.monotonic() < deadline:
            for number in range(places):
                with suppress(TimeoutError):
                    (lock := FileLock(folder / f"{name}{number}")).acquire(blocking=False)
                    return lock
            time.sleep(0.02)
    return None
