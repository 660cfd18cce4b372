"""Measures and empties folders. Docker has no quota for a bind mount, so we count."""

from __future__ import annotations

import os
import stat

_MAX_DEPTH = 100
_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW


class Usage:
    """What the folders hold now. A sparse file counts in full."""

    def __init__(self, folders: list[str]) -> None:
        self.size = 0
        self.files = 0
        self.too_deep = False
        for folder in folders:
            self._add_folder(folder, None, os.lstat(folder).st_mode, 0)

    def add(self, status: os.stat_result) -> None:
        self.files += 1
        self.size += max(status.st_size, status.st_blocks * 512)

    def _add_folder(self, name: str, parent: int | None, mode: int, depth: int) -> None:
        if depth > _MAX_DEPTH:
            self.too_deep = True
            return
        closed = mode & 0o500 != 0o500
        if closed:
            os.chmod(name, mode | 0o500, dir_fd=parent)
        folder = os.open(name, _FOLDER, dir_fd=parent)
        try:
            for child in os.listdir(folder):
                try:
                    status = os.lstat(child, dir_fd=folder)
                    self.add(status)
                    if stat.S_ISDIR(status.st_mode):
                        self._add_folder(child, folder, status.st_mode, depth + 1)
                except OSError:
                    continue  # A running command moved it.
        finally:
            if closed:
                os.fchmod(folder, mode)
            os.close(folder)


def empty(name: str, parent: int | None = None) -> None:
    """Delete all that a folder holds, whatever the modes."""
    if not os.access(name, os.R_OK | os.W_OK | os.X_OK, dir_fd=parent):
        os.chmod(name, 0o700, dir_fd=parent)
    folder = os.open(name, _FOLDER, dir_fd=parent)
    try:
        for child in os.listdir(folder):
            try:
                os.unlink(child, dir_fd=folder)
            except IsADirectoryError:
                empty(child, folder)
                os.rmdir(child, dir_fd=folder)
    finally:
        os.close(folder)
