"""The container's end of the channel: requests come on stdin, and replies go to stdout.

A frame is two 32-bit lengths, a JSON object and raw bytes. The helper is process 1, so the
kernel drops SIGKILL and SIGSTOP from inside the container. It is also not dumpable, so no other
process there can trace it, or reach its memory or its file descriptors.
"""

from __future__ import annotations

import ctypes
import errno
import json
import signal
import struct
import sys

import probe

TYPE_CHECKING = False  # Importing `typing` would slow every container's start.
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    Reply = tuple[dict[str, Any], bytes]

REQUESTS = 0
_LENGTHS = struct.Struct("!II")
_PR_SET_DUMPABLE, _PR_SET_NAME = 4, 15
_prctl = ctypes.CDLL(None).prctl


def set_dumpable(dumpable: bool) -> None:
    if _prctl(_PR_SET_DUMPABLE, ctypes.c_ulong(dumpable), 0, 0, 0):
        raise RuntimeError("prctl(PR_SET_DUMPABLE) failed")


def rename(name: bytes) -> None:
    """Show under this name alone, so that `pgrep python` finds only what commands started."""
    _prctl(_PR_SET_NAME, name, 0, 0, 0)
    with open("/proc/self/stat", "rb") as file:
        start, end = map(int, file.read().rpartition(b")")[2].split()[45:47])  # The command line.
    ctypes.memmove(start, name.ljust(end - start, b"\0"), end - start)


def accept() -> dict[str, Any]:
    """Shield this process, and exchange the host's settings for a report on the container."""
    set_dumpable(False)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    settings, _ = _receive()
    _send(probe.report(settings), b"")
    return settings


def answer(operations: Mapping[str, Callable[..., Reply]]) -> None:
    """Serve one request. Raises EOFError when the host has gone."""
    request, data = _receive()
    operation = operations.get(request.pop("op"))
    try:
        if operation is None:
            raise OSError(errno.EPERM, "This container only reads and writes files")
        reply = operation(data, **request)
    except OSError as error:
        reply = {"errno": error.errno, "error": error.strerror}, b""
    except ValueError as error:  # A NUL or a lone surrogate in a path.
        reply = {"errno": errno.EINVAL, "error": f"Invalid argument ({error})"}, b""
    _send(*reply)


def _receive() -> tuple[dict[str, Any], bytes]:
    header_size, data_size = _LENGTHS.unpack(_read(_LENGTHS.size))
    return json.loads(_read(header_size)), _read(data_size)


def _read(size: int) -> bytes:
    data = sys.stdin.buffer.read(size)
    if len(data) < size:
        raise EOFError
    return data


def _send(reply: dict[str, Any], data: bytes) -> None:
    header = json.dumps(reply).encode()
    sys.stdout.buffer.write(_LENGTHS.pack(len(header), len(data)) + header + data)
    sys.stdout.buffer.flush()
