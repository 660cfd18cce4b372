"""Notices which limit the container's processes have hit, and ends them where it must."""

from __future__ import annotations

import os
import signal
import stat
import time
from contextlib import suppress

from disk import Usage
from probe import value, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

INTERVAL = 0.05
_INODE = 1024  # About what the kernel keeps for each file.

# The files of cgroup v2 and v1 in which the kernel counts refusals, and the counter's name.
_COUNTERS = {
    "memory": (["memory.events", "memory/memory.oom_control"], b"oom_kill"),
    "processes": (["pids.events", "pids/pids.events"], b"max"),
}


def other_processes() -> list[int]:
    return [int(name) for name in os.listdir("/proc") if name.isdigit() and name != "1"]


def kill_all() -> None:
    with suppress(ProcessLookupError):
        os.kill(-1, signal.SIGKILL)


class Watchdog:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._limits = settings["limits"]
        self._counted = settings["counted"]
        self._in_memory = settings["in_memory"]
        self._devices = {os.stat(folder).st_dev for folder in self._counted}
        self._soft = _COUNTERS.keys() - settings["cgroup"].keys()
        self._counts = {limit: _count(limit) for limit in _COUNTERS if limit not in self._soft}
        self._hit: str | None = None
        self._due = 0.0
        self._usage = Usage(self._counted)

    @property
    def disk_is_full(self) -> bool:
        return self._is_over(self._usage)

    def note(self, limit: str) -> None:
        self._hit = self._hit or limit

    def take(self) -> str | None:
        """The first limit that was hit since the last call."""
        hit, self._hit = self._hit, None
        return hit

    def check_if_due(self) -> None:
        if time.monotonic() >= self._due:
            self.check()

    def check(self) -> None:
        started = time.process_time()
        for limit, before in self._counts.items():
            self._counts[limit] = _count(limit)
            if self._counts[limit] > before:
                self.note(limit)
                if limit == "processes":
                    kill_all()
        if "processes" in self._soft:
            self._check_processes()
        if "memory" in self._soft:
            self._check_memory()
        self._check_disk()
        self._due = time.monotonic() + max(INTERVAL, 4 * (time.process_time() - started))

    def measure(self) -> None:
        """Take what is on disk as the level from which growth counts."""
        self._usage = Usage(self._counted)
        if self._counted:
            self._add_deleted_files()

    def check_memory_folders(self) -> None:
        for folder in self._in_memory:
            room = os.statvfs(folder)
            if room.f_bavail == 0 or room.f_favail == 0:
                self.note("disk")

    def _check_processes(self) -> None:
        statuses = (words(f"/proc/{pid}/status") for pid in other_processes())
        if sum(value(status, b"Threads:") or 0 for status in statuses) >= self._limits["processes"]:
            self.note("processes")
            kill_all()

    def _check_memory(self) -> None:
        """As the kernel would: files in memory count, and the largest process is killed."""
        held = {pid: _memory_of(pid) for pid in other_processes()}
        rooms = map(os.statvfs, self._in_memory)
        files = sum(
            (room.f_blocks - room.f_bfree) * room.f_frsize + (room.f_files - room.f_ffree) * _INODE
            for room in rooms
        )
        if held and files + sum(held.values()) > self._limits["memory_bytes"]:
            self.note("memory")
            with suppress(ProcessLookupError):
                os.kill(max(held, key=held.__getitem__), signal.SIGKILL)

    def _check_disk(self) -> None:
        before = self._usage
        self.measure()
        now = self._usage
        # A command that frees space may go on, even while the folders are still too full.
        grew = now.size > before.size or now.files > before.files or now.too_deep > before.too_deep
        if grew and self._is_over(now):
            self.note("disk")
            kill_all()

    def _is_over(self, usage: Usage) -> bool:
        too_large = usage.size >= self._limits["disk_bytes"]
        return bool(too_large or usage.files > self._limits["files"] or usage.too_deep)

    def _add_deleted_files(self) -> None:
        held = {}
        for pid in other_processes():
            with suppress(OSError):
                for descriptor in os.listdir(f"/proc/{pid}/fd"):
                    status = os.stat(f"/proc/{pid}/fd/{descriptor}")
                    if status.st_nlink == 0 and stat.S_ISREG(status.st_mode):
                        held[status.st_dev, status.st_ino] = status
        for (device, _), status in held.items():
            if device in self._devices:
                self._usage.add(status)


def _count(limit: str) -> int:
    names, counter = _COUNTERS[limit]
    return sum(value(words(f"/sys/fs/cgroup/{name}"), counter) or 0 for name in names)


def _memory_of(pid: int) -> int:
    """Where the kernel can tell, pages that forked processes share count once."""
    for name, kind in (("smaps_rollup", b"Pss_"), ("status", b"Rss")):
        found = words(f"/proc/{pid}/{name}")
        if (own := value(found, kind + b"Anon:")) is not None:
            return (own + (value(found, kind + b"Shmem:") or 0)) << 10
    return 0
