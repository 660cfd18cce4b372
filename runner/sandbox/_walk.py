"""Visits folders that untrusted code has written, at any depth, and never follows a link."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW


class Entry(NamedTuple):
    """Valid until the walk moves on."""

    folder: int
    parents: list[str]
    name: str
    status: os.stat_result


def walk(root: Path, max_depth: int | None = None) -> Iterator[Entry]:
    """Everything below `root`: a folder's own entries by name, then those of its subfolders."""
    folder = open_as_owner(str(root), FOLDER)
    parents: list[str] = []
    # One descriptor and no recursion, so that depth can exhaust neither.
    levels: list[tuple[os.stat_result, list[str]]] = []
    try:
        while True:
            subfolders = []
            for name in sorted(os.listdir(folder)):  # noqa: PTH208
                try:
                    status = os.lstat(name, dir_fd=folder)
                except OSError:
                    continue
                yield Entry(folder, parents, name, status)
                if stat.S_ISDIR(status.st_mode) and len(parents) != max_depth:
                    subfolders.append(name)
            levels.append((os.fstat(folder), subfolders[::-1]))
            while True:
                if levels[-1][1]:
                    name = levels[-1][1].pop()
                    with suppress(OSError):
                        folder = descend(folder, name)
                        parents.append(name)
                        break
                    continue
                levels.pop()
                if not levels:
                    return
                folder = descend(folder, "..")
                parents.pop()
                if not os.path.samestat(os.fstat(folder), levels[-1][0]):
                    return  # A folder was moved under our feet.
    finally:
        os.close(folder)


def descend(folder: int, name: str) -> int:
    """Exchange a folder's descriptor for that of a folder in it."""
    child = open_as_owner(name, FOLDER, folder)
    os.close(folder)
    return child


def open_as_owner(name: str, flags: int, folder: int | None = None) -> int:
    """Open for reading, after giving the owner back the right to."""
    mode = os.lstat(name, dir_fd=folder).st_mode
    needed = 0o500 if stat.S_ISDIR(mode) else 0o400
    if mode & needed != needed and os.getuid():
        _chmod(name, mode | needed, folder)
    return os.open(name, flags, dir_fd=folder)


def hand_over(root: Path, uid: int, gid: int, *, to_write: bool) -> None:
    """When the host's user is root, give the container's user those files that it must own."""

    def give(name: str, status: os.stat_result, folder: int | None) -> None:
        public = 0o005 if stat.S_ISDIR(status.st_mode) else 0o004
        if status.st_uid != uid and (to_write or status.st_mode & public != public):
            with suppress(FileNotFoundError):
                os.chown(name, uid, gid, dir_fd=folder, follow_symlinks=False)

    if os.getuid() or not root.exists():
        return
    root = root.resolve()
    give(str(root), root.stat(), None)
    if root.is_dir():
        for folder, _, name, status in walk(root):
            give(name, status, folder)


def reclaim(root: Path) -> None:
    """Let the owner read and delete everything, and leave nothing setuid or open to all."""
    if not root.exists():
        return
    root = root.resolve()
    _tame(str(root), root.stat().st_mode, None)
    if root.is_dir():
        for folder, _, name, status in walk(root):
            _tame(name, status.st_mode, folder)


def _tame(name: str, mode: int, folder: int | None) -> None:
    tame = mode & 0o775 | (0o700 if stat.S_ISDIR(mode) else 0o600)
    if not stat.S_ISLNK(mode) and tame != stat.S_IMODE(mode):
        _chmod(name, tame, folder)


def _chmod(name: str, mode: int, folder: int | None) -> None:
    # The last two are how Python says that the name is a link.
    with suppress(OSError, NotImplementedError, ValueError):
        os.chmod(name, stat.S_IMODE(mode), dir_fd=folder, follow_symlinks=False)
