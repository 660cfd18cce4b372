"""Says why an engine cannot be reached or cannot do the work, and what the user can do."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from runner.errors import UserError

SOFT_LIMITS = "COORDBENCH_SOFT_LIMITS"
CGROUP_LIMITS = {"memory": "memory", "processes": "pids", "cpus": "cpu"}
"""The limits that need a cgroup, and the controller of each."""
DEFAULT_ADDRESS = "unix:///var/run/docker.sock"

_WALLS = {
    "network": "cut it off from the network",
    "own_processes": "give it a process namespace of its own",
    "capabilities": "drop its capabilities",
    "privileges": "keep it from gaining privileges",
    "read_only": "make its root and its read-only mounts read-only",
    "other_folders": "leave out writable folders of its own",
    "disk": "limit the size of its folders in memory",
    "no_processes": "keep a role without `run` from starting processes",
}
_START_PODMAN = "`systemctl --user start podman.socket`, or `podman system service --time=0 &`"


def unreachable(address: str, error: Exception) -> UserError:
    cause, fix = _why_unreachable(address, str(error))
    return UserError(f"TeamBench needs Docker or Podman, but {cause}.\n{fix}")


def unlimited(engine: str, limits: Iterable[str], needs_root: bool) -> UserError:
    """`limits` are all that the engine does not enforce, with those that are soft already."""
    names = [name for name in CGROUP_LIMITS if name in limits]
    controllers = ", ".join(CGROUP_LIMITS[name] for name in names)
    fix = (
        "Without root, an engine needs cgroup v2, a systemd user session, and these controllers "
        f"delegated to the user: {controllers}. An administrator can set that up."
        if needs_root
        else f"Enable these cgroup controllers on the engine's machine: {controllers}."
    )
    return UserError(
        f"{engine} does not enforce the limits on: {', '.join(names)}.\n{fix}\n"
        f"Or set {SOFT_LIMITS}={','.join(names)}. Memory and processes are then measured in the "
        "container, where a command can briefly exceed them, CPU has no limit, and results say so."
    )


def unsealed(engine: str, walls: Iterable[str]) -> UserError:
    return UserError(
        f"{engine} started a container, but did not {', or '.join(map(_WALLS.__getitem__, walls))}."
        "\nLook for an override in its daemon.json or containers.conf, or use another engine."
    )


def _why_unreachable(address: str, error: str) -> tuple[str, str]:
    if not address.startswith("unix://"):
        return (
            f"nothing usable answers at {address} ({error})",
            "Use an engine on this machine: correct DOCKER_HOST, or `docker context use default`.",
        )
    socket = Path(address.removeprefix("unix://"))
    is_snap = _is_snap()
    is_denied = "Permission denied" in error
    if is_denied:
        cause = f"this user may not use {socket}"
    elif "No such file" in error or "Connection refused" in error:
        cause = f"the engine at {socket} is not running"
    else:
        return f"the engine at {socket} failed: {error}", "Restart it, and look at its log."
    runtime = Path(os.environ.get("XDG_RUNTIME_DIR") or f"/run/user/{os.getuid()}")
    podman = runtime / "podman/podman.sock"
    for own in (runtime / "docker.sock", podman):
        if own != socket and os.access(own, os.W_OK):
            return cause, f"To use your own engine, run `export DOCKER_HOST=unix://{own}`."
    by_podman = f"start Podman's socket ({_START_PODMAN}), and `export DOCKER_HOST=unix://{podman}`"
    if is_denied:
        join = "sudo usermod -aG docker $USER"
        if is_snap:
            join = f"sudo groupadd -f docker; {join}; sudo snap restart docker"
        return cause, f"Join its group (`{join}`), and log in again. Without root, {by_podman}."
    if "podman" in str(socket):
        return cause, f"Start it: {_START_PODMAN}."
    if socket.parent == runtime:
        return cause, "Start it: `systemctl --user start docker`, or `dockerd-rootless.sh &`."
    if address != DEFAULT_ADDRESS:
        return cause, "Start it, or correct DOCKER_HOST or the context (`docker context ls`)."
    if is_snap:
        return cause, "Start it: `sudo snap start docker`."
    if shutil.which("podman"):
        return cause, f"Start Docker if you have it, or {by_podman}."
    if shutil.which("docker"):
        return cause, "Start it: `sudo systemctl start docker`, or open Docker Desktop."
    return "neither is installed", "Install one: https://docs.docker.com/get-docker/ or podman.io"


def _is_snap() -> bool:
    return "snap" in Path(shutil.which("docker") or "").parts
