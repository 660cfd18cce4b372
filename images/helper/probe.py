"""Asks the kernel what holds in this container. An engine may accept a setting and ignore it."""

from __future__ import annotations

import os
import resource
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The files of cgroup v2 and v1 that begin with each limit.
_CGROUP_FILES = {
    "memory": ("memory.max", "memory/memory.limit_in_bytes"),
    "processes": ("pids.max", "pids/pids.max"),
    "cpus": ("cpu.max", "cpu/cpu.cfs_quota_us"),
}


def report(settings: dict[str, Any]) -> dict[str, list[str]]:
    """The mounts that cannot be used, the limits that are not set, and the walls that are open."""
    modes = {path: os.R_OK | os.W_OK * writable for path, writable in settings["mounts"].items()}
    return {
        "denied": [path for path, mode in modes.items() if not os.access(path, mode)],
        "unlimited": [name for name, most in settings["cgroup"].items() if not _is_set(name, most)],
        "open": [name for name, holds in _walls(settings).items() if not holds],
    }


def words(path: str) -> list[bytes]:
    with suppress(OSError), open(path, "rb") as file:
        return file.read().split()
    return []


def value(found: list[bytes], name: bytes, base: int = 10) -> int | None:
    """The number after `name`. It is the last such word, since a process's own name comes first."""
    for at in range(len(found) - 2, -1, -1):
        if found[at] == name:
            with suppress(ValueError):
                return int(found[at + 1], base)
    return None


def _is_set(limit: str, most: int) -> bool:
    rounding = resource.getpagesize() if limit == "memory" else 1
    shown = [word for name in _CGROUP_FILES[limit] for word in words(f"/sys/fs/cgroup/{name}")[:1]]
    return any(word.isdigit() and 0 <= most - int(word) < rounding for word in shown)


def _walls(settings: dict[str, Any]) -> dict[str, bool]:
    status = words("/proc/self/status")
    # Some kernels put idle tunnel devices in every namespace, so addresses count and devices not.
    networks = {*words("/proc/net/route")[11::11], *words("/proc/net/if_inet6")[5::6]}
    fixed = ["/", *settings["read_only"]]
    return {
        "network": networks <= {b"lo"},
        "own_processes": os.getpid() == 1,
        "capabilities": value(status, b"CapBnd:", 16) == 0,
        "privileges": value(status, b"NoNewPrivs:") == 1,
        "read_only": all(os.statvfs(path).f_flag & os.ST_RDONLY for path in fixed),
        "other_folders": _writable_in_memory() <= {*settings["writable"], *settings["sizes"]},
        "disk": all(_size(path) < most + (1 << 16) for path, most in settings["sizes"].items()),
        "no_processes": settings["executes"] or not _can_fork(),
    }


def _writable_in_memory() -> set[str]:
    """But for /dev, which every engine makes, and keeps small."""
    mounts = words("/proc/self/mounts")
    folders = (
        os.fsdecode(path) for path, kind in zip(mounts[1::6], mounts[2::6]) if kind == b"tmpfs"
    )
    return {
        folder
        for folder in folders
        if os.path.isdir(folder) and os.access(folder, os.W_OK) and folder.split("/")[1] != "dev"
    }


def _size(folder: str) -> int:
    room = os.statvfs(folder)
    return room.f_blocks * room.f_frsize


def _can_fork() -> bool:
    try:
        pid = os.fork()
    except OSError:
        return False
    if pid == 0:
        os._exit(0)
    os.waitpid(pid, 0)
    return True
