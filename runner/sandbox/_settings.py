"""What a container is given: its limits, its mounts and its hardening."""

import math
import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from generators.sandbox import WORKSPACE
from runner.errors import UserError
from runner.resources import data_dir
from runner.sandbox._engine import engine, soft_limits
from runner.sandbox._staging import staged

MIB = 1 << 20
NOBODY = 65534
_CPU_PERIOD = 100_000

ENVIRONMENT = {
    "HOME": "/tmp",
    "USER": "agent",
    "LANG": "C.UTF-8",
    "TZ": "UTC",
    # Python would take a cached module for a source of equal size written in the same second.
    "PYTHONDONTWRITEBYTECODE": "1",
    "PIP_NO_INDEX": "1",
    "GOPROXY": "off",
    # Go sizes its thread pool by the machine's cores, and threads count as processes.
    "GOMAXPROCS": "2",
}


@dataclass(frozen=True)
class Limits:
    """What one container may use."""

    memory_bytes: int = 1024 * MIB
    processes: int = 256
    """Threads count too."""
    cpus: float = 2
    disk_bytes: int = 128 * MIB
    """For the writable mounts together, and for any one file."""
    files: int = 10_000
    """Files, folders and links in the writable mounts."""
    tmp_bytes: int = 256 * MIB
    output_bytes: int = 4 * MIB
    """For a command's stdout, and again for its stderr."""

    def __post_init__(self) -> None:
        least = {"memory_bytes": 32 * MIB, "processes": 16, "cpus": 0.01}
        for name, value in asdict(self).items():
            # Docker reads 0 as no limit at all.
            if not least.get(name, 1) <= value < math.inf:
                raise UserError(
                    f"The sandbox limit {name} is {value}. Set it to {least.get(name, 1)} or more."
                )


DEFAULT_LIMITS = Limits()


@dataclass(frozen=True)
class Mount:
    """A file or folder of the host, as a container sees it."""

    source: Path
    target: str
    writable: bool = False


@dataclass(frozen=True)
class Settings:
    image: str
    limits: Limits
    mounts: Sequence[Mount] = ()
    executes: bool = True
    workspace_in_memory: bool = False

    @property
    def cwd(self) -> str:
        is_mounted = any(mount.target == WORKSPACE for mount in self.mounts)
        return start_folder(self.workspace_in_memory or is_mounted, self.executes)

    @property
    def all_mounts(self) -> list[Mount]:
        # Docker writes no hosts file when it skips its network set-up, and tests use `localhost`.
        if not self.executes:
            return list(self.mounts)
        return [*self.mounts, Mount(staged(data_dir("images") / "hosts"), "/etc/hosts")]

    @property
    def sizes(self) -> dict[str, int]:
        """Of the folders that are in memory."""
        sizes = {"/tmp": self.limits.tmp_bytes} if self.executes else {}
        # A workspace that was left full still needs room to be built and tested.
        return sizes | ({WORKSPACE: 2 * self.limits.disk_bytes} if self.workspace_in_memory else {})

    @property
    def cgroup(self) -> dict[str, int]:
        """The limits that the kernel must enforce."""
        limits = {
            "memory": self.limits.memory_bytes,
            "processes": self.limits.processes,
            "cpus": round(self.limits.cpus * _CPU_PERIOD),
        }
        return {name: most for name, most in limits.items() if name not in soft_limits()}

    def tmpfs(self) -> dict[str, str]:
        closed: dict[str, str] = {}
        if engine().is_podman:
            # It takes no count of files, and would make these folders writable with no limit.
            options, owner = "exec,nosuid,nodev,notmpcopyup", "U"
            closed = dict.fromkeys(("/run", "/tmp", "/var/tmp"), "ro,notmpcopyup")
        else:
            # Roomy enough for the folders of any tree that `read_tree` returns.
            options = f"exec,nosuid,nodev,nr_inodes={12 * self.limits.files}"
            owner = "uid={},gid={}".format(*container_user())
        modes = {"/tmp": "mode=1777", WORKSPACE: f"mode=755,{owner}"}
        return closed | {
            path: f"{options},size={size},{modes[path]}" for path, size in self.sizes.items()
        }

    def for_docker(self) -> dict[str, Any]:
        """The body of Docker's request to create the container."""
        cgroup = self.cgroup
        return {
            "Image": self.image,
            "User": "{}:{}".format(*container_user()),
            "Hostname": "localhost",
            "Env": [f"{name}={value}" for name, value in _environment().items()],
            "NetworkDisabled": True,  # Even for the mode "none", that set-up is a third of a start.
            "Healthcheck": {"Test": ["NONE"]},
            # The helper sees the end of its input when this process dies, and Docker cleans up.
            "OpenStdin": True,
            "StdinOnce": True,
            "HostConfig": {
                "AutoRemove": True,
                "Init": False,
                "LogConfig": {"Type": "none"},
                "NetworkMode": "none",
                "IpcMode": "private" if self.executes else "none",
                "CapDrop": ["ALL"],
                "SecurityOpt": ["no-new-privileges"],
                "ReadonlyRootfs": True,
                "UsernsMode": "keep-id" if engine().rootless and engine().is_podman else "",
                "CgroupnsMode": "private" if engine().cgroup_version == 2 else "",
                "Memory": cgroup.get("memory", 0),
                "MemorySwap": cgroup.get("memory", 0),
                "PidsLimit": cgroup.get("processes", 0),
                "CpuPeriod": _CPU_PERIOD if "cpus" in cgroup else 0,
                "CpuQuota": cgroup.get("cpus", 0),
                "Ulimits": [
                    {"Name": "core", "Soft": 0, "Hard": 0},
                    {"Name": "nofile", "Soft": 4096, "Hard": 4096},
                ],
                "Tmpfs": self.tmpfs(),
                "Mounts": [
                    {
                        "Type": "bind",
                        "Source": str(mount.source.resolve()),
                        "Target": mount.target,
                        "ReadOnly": not mount.writable,
                    }
                    for mount in self.all_mounts
                ],
            },
        }

    def for_helper(self) -> dict[str, Any]:
        return {
            "cwd": self.cwd,
            "limits": asdict(self.limits),
            # Whether a workspace can be read is up to whoever writes it, and no fault of the user.
            "mounts": {
                m.target: m.writable for m in self.all_mounts if m.writable or m.target != WORKSPACE
            },
            "counted": [m.target for m in self.mounts if m.writable and m.source.is_dir()],
            "in_memory": [*self.sizes, "/dev/shm"],
            "executes": self.executes,
            "writable": [m.target for m in self.mounts if m.writable],
            "read_only": [m.target for m in self.all_mounts if not m.writable],
            "sizes": self.sizes,
            "cgroup": self.cgroup,
        }


def _environment() -> dict[str, str]:
    if engine().is_podman:  # It passes on its own proxies, which may hold a password.
        proxies = [f"{kind}_proxy" for kind in ("http", "https", "ftp", "no")]
        return ENVIRONMENT | dict.fromkeys([*proxies, *map(str.upper, proxies)], "")
    if container_user()[0] == 0:  # tar would take that id for the right to give files away.
        return ENVIRONMENT | {"TAR_OPTIONS": "--no-same-owner"}
    return ENVIRONMENT


def start_folder(has_workspace: bool, executes: bool) -> str:
    """Where relative paths start."""
    return WORKSPACE if has_workspace else "/tmp" if executes else "/task"


def container_user() -> tuple[int, int]:
    """The host's user, so that what a run leaves is theirs; but never the host's root."""
    if engine().rootless and not engine().is_podman:
        return 0, 0  # It maps the host's user to this id, and has no way to map it to another.
    return (os.getuid(), os.getgid()) if os.getuid() else (NOBODY, NOBODY)
