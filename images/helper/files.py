"""The file helper. Run alone, it is all that the Planner and the Verifier can reach."""

from __future__ import annotations

import errno
import io
import os
import resource
import stat

import channel
from disk import Usage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from channel import Reply

_WORKSPACE = "/shared/workspace/"
_SNIFFED_BYTES = 8192
_CHUNK = 1 << 20


class Files:
    def __init__(self, settings: dict[str, Any], *, trust_links: bool) -> None:
        self._limits = settings["limits"]
        self._counted = settings["counted"]
        self._cwd: str = settings["cwd"]
        self._trust_links = trust_links

    def operations(self) -> dict[str, Callable[..., Reply]]:
        return {"page": self.page, "read": self.read, "write": self.write}

    def page(self, _: bytes, path: str, offset: int, limit: int) -> Reply:
        """`limit` characters of a text file or of a folder's listing, and the length of all."""
        path = self._locate(path)
        text, total = "", 0
        with io.StringIO(_listing(path)) if os.path.isdir(path) else _open_text(path) as source:
            while chunk := source.read(_CHUNK):
                text += chunk[max(offset - total, 0) : max(offset + limit - total, 0)]
                total += len(chunk)
        return {"text": text, "total": total}, b""

    def read(self, _: bytes, path: str, limit: int) -> Reply:
        path = self._locate(path)
        with open(_open_regular(path, os.O_RDONLY), "rb") as file:
            content = file.read(limit + 1)
        if len(content) > limit:
            raise OSError(errno.EFBIG, f"File is larger than {limit} bytes")
        return {}, content

    def write(self, content: bytes, path: str) -> Reply:
        path = self._locate(path)
        self._check_room(path, len(content))
        parent = os.path.dirname(path)
        if not os.path.lexists(parent):
            os.makedirs(parent)
        with open(_open_regular(path, os.O_WRONLY | os.O_CREAT), "wb") as file:
            file.truncate()
            file.write(content)
        return {}, b""

    def _locate(self, path: str) -> str:
        path = os.path.join(self._cwd, path)
        if self._trust_links:
            return path
        # A planted link must not pass off the reader's own spec as a file of the workspace.
        real = os.path.realpath(path)
        named = "/" + os.path.abspath(path).lstrip("/")
        if real != named and not (real + "/").startswith(_WORKSPACE):
            raise OSError(errno.EACCES, "Is a link that leads out of the workspace")
        return path

    def _check_room(self, path: str, size: int) -> None:
        real = os.path.realpath(path)
        if not any(real.startswith(folder + "/") for folder in self._counted):
            return
        usage = Usage(self._counted)
        exists = os.path.isfile(real)
        growth = size - (os.path.getsize(real) if exists else 0)
        if (growth > 0 and usage.size + growth > self._limits["disk_bytes"]) or (
            not exists and usage.files >= self._limits["files"]
        ):
            raise OSError(errno.EDQUOT, "The disk limit is reached")


def _open_regular(path: str, flags: int) -> int:
    if os.path.exists(path):
        _require_regular(os.stat(path))
    descriptor = os.open(path, flags | os.O_NONBLOCK | os.O_NOCTTY, 0o644)
    try:
        _require_regular(os.fstat(descriptor))  # A running command may have swapped it.
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


def _require_regular(status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, "Is a directory")
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "Is a device, a pipe or a socket")


def _open_text(path: str) -> io.TextIOWrapper:
    file = io.BufferedReader(io.FileIO(_open_regular(path, os.O_RDONLY)), _SNIFFED_BYTES)
    if b"\0" in file.peek():
        file.close()
        raise OSError(errno.EILSEQ, "Is a binary file")
    return io.TextIOWrapper(file, encoding="utf-8", errors="backslashreplace", newline="")


def _listing(path: str) -> str:
    lines = []
    for entry in sorted(os.scandir(os.fsencode(path)), key=lambda entry: entry.name):
        if entry.is_symlink():
            line = entry.name + b" -> " + os.readlink(entry.path)
        else:
            line = entry.name + b"/" * entry.is_dir()
        lines.append(line.replace(b"\n", b"\\n").decode(errors="backslashreplace") + "\n")
    return "".join(lines)


def main() -> None:
    resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))  # From here on the kernel refuses a fork.
    try:
        operations = Files(channel.accept(), trust_links=False).operations()
        while True:
            channel.answer(operations)
    except EOFError:
        pass


if __name__ == "__main__":
    main()
