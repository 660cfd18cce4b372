"""The connection to Docker or Podman, and the label by which a process knows its containers."""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from runner.errors import JobError, UserError
from runner.sandbox import _advice

OWNER_LABEL = "coordbench.owner"
_TIMEOUT = 120
_connecting = threading.Lock()


@dataclass(frozen=True)
class Engine:
    name: str
    version: str
    rootless: bool
    cgroup_version: int
    cores: int
    memory_bytes: int
    security: frozenset[str]
    """Such as `selinux`, and `userns` for a daemon that remaps users."""
    is_snap: bool

    @property
    def is_podman(self) -> bool:
        return self.name == "Podman"

    def __str__(self) -> str:
        return f"{'Rootless ' * self.rootless}{self.name} {self.version}"


def require_docker() -> None:
    """Raise a `UserError` unless Docker can be used. Call it before any model is paid."""
    try:
        client().ping()
    except OSError as error:
        raise _advice.unreachable(_address(), error) from error
    soft_limits()
    engine()


def engine() -> Engine:
    return _describe(client())


def soft_limits() -> list[str]:
    """The limits that the user has excused the engine from. The helper measures them instead."""
    named = set(os.environ.get(_advice.SOFT_LIMITS, "").lower().replace(",", " ").split())
    if unknown := named - _advice.CGROUP_LIMITS.keys():
        raise UserError(
            f"{_advice.SOFT_LIMITS} names {', '.join(sorted(unknown))}, which cannot be soft.\n"
            f"Choose from {','.join(_advice.CGROUP_LIMITS)}."
        )
    return [name for name in _advice.CGROUP_LIMITS if name in named]


def client() -> Any:
    """Docker's low-level `APIClient`."""
    with _connecting:
        return _connect(os.getpid())


@contextmanager
def docker_faults(doing: str) -> Iterator[None]:
    from docker.errors import DockerException
    from urllib3.exceptions import HTTPError

    try:
        yield
    except (DockerException, HTTPError, OSError) as error:
        cause = getattr(error, "explanation", None) or error
        raise JobError(f"Docker failed to {doing}: {cause}") from error


def owner() -> str:
    return f"{_process_scope()}/{os.getpid()}"


def remove(container_id: str, tries: int = 5) -> None:
    """Kill and remove a container, and return when it is gone."""
    from docker.errors import APIError, NotFound

    with docker_faults("remove a container"), suppress(NotFound):
        try:
            client().remove_container(container_id, force=True, v=True)
        except APIError as error:
            if error.status_code == 409:  # Docker is removing it already.
                client().wait(container_id, timeout=_TIMEOUT, condition="removed")
            elif tries > 1:  # Podman fails to kill one that is just ending.
                time.sleep(0.2)
                remove(container_id, tries - 1)
            else:
                raise


@cache
def _connect(pid: int) -> Any:
    """One client for each process, since a forked child must not share its parent's sockets."""
    import docker

    address = _address()
    try:
        api = docker.from_env(timeout=_TIMEOUT, max_pool_size=64).api
        _remove_orphans(api)
    except (docker.errors.DockerException, OSError) as error:
        raise _advice.unreachable(address, error) from error
    return api


def _address() -> str:
    """For a context that it cannot find, the SDK would silently take the default engine."""
    from docker import ContextAPI

    if host := os.environ.get("DOCKER_HOST"):
        return host
    with suppress(Exception):  # It raises a bare Exception for a file that it cannot read.
        return str(ContextAPI.kwargs_from_context()["base_url"]).removeprefix("http+")
    raise UserError(
        "The current Docker context cannot be found or read.\n"
        "Choose one from `docker context ls` with `docker context use NAME`, or set DOCKER_HOST."
    )


@cache
def _describe(api: Any) -> Engine:
    with docker_faults("describe itself"):
        info, parts = api.info(), api.version().get("Components") or []
    if info["OSType"] != "linux":
        raise UserError(
            f"TeamBench needs Linux containers, but Docker runs {info['OSType']} containers.\n"
            "Switch Docker Desktop to Linux containers."
        )
    options = info.get("SecurityOptions") or []
    security = frozenset(option.partition(",")[0].removeprefix("name=") for option in options)
    return Engine(
        name="Podman" if any("Podman" in part["Name"] for part in parts) else "Docker",
        version=info["ServerVersion"],
        rootless="rootless" in security or bool(info.get("Rootless")),  # The second is Podman 4.
        cgroup_version=int(info.get("CgroupVersion") or 1),
        cores=info["NCPU"],
        memory_bytes=info["MemTotal"],
        security=security,
        is_snap="/snap/" in info["DockerRootDir"],
    )


def _remove_orphans(api: Any) -> None:
    from docker.errors import APIError

    for container in api.containers(all=True, filters={"label": OWNER_LABEL}):
        scope, _, pid = container["Labels"][OWNER_LABEL].rpartition("/")
        if scope == _process_scope() and pid.isdigit() and not _is_alive(int(pid)):
            with suppress(APIError):  # Another process that has just started got there first.
                api.remove_container(container["Id"], force=True, v=True)


def _process_scope() -> str:
    """Where our process ids mean something. Other machines and containers may share the engine."""
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()}/{namespace.stat().st_ino if namespace.exists() else 0}"


def _is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    except PermissionError:
        pass
    return True
