"""A number of places that all of a user's sweeps and workers on this machine share."""

import fcntl
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_PATIENCE_SECONDS = 300


@contextmanager
def place(name: str, places: int) -> Iterator[None]:
    """Wait for one. A process that dies gives its places up."""
    folder = Path(tempfile.gettempdir(), f"coordbench-places-{os.getuid()}")
    with ExitStack() as stack:
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
            paths = (folder / f"{name}{number}" for number in range(places))
            _lock_one([stack.enter_context(_open(path)) for path in paths])
        yield


def _open(path: Path) -> BinaryIO:
    """Anyone may have put a link in the temporary folder."""
    return os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o644), "rb")


def _lock_one(files: Sequence[BinaryIO]) -> None:
    """In the end it goes without: the places may be held by a sweep that is suspended.

    A try is one system call, so that those who wait leave the cores to those who have a place.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        for file in files:
            with suppress(BlockingIOError):
                return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        time.sleep(0.02)
    return None
