"""The connection to Docker, and the label by which a process knows its own containers."""

import os
import shutil
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from runner.errors import JobError, UserError

OWNER_LABEL = "coordbench.owner"
_TIMEOUT = 120
_connecting = threading.Lock()


def require_docker() -> None:
    """Raise a `UserError` unless Docker can be used. Call it before any model is paid."""
    try:
        client().ping()
    except OSError as error:
        raise _unusable(error) from error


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


def remove(container_id: str) -> None:
    """Kill and remove a container, and return when it is gone."""
    from docker.errors import APIError, NotFound

    with docker_faults("remove a container"), suppress(NotFound):
        try:
            client().remove_container(container_id, force=True, v=True)
        except APIError as error:
            if error.status_code != 409:  # Docker is removing it already.
                raise
            client().wait(container_id, timeout=_TIMEOUT, condition="removed")


@cache
def _connect(pid: int) -> Any:
    """One client for each process, since a forked child must not share its parent's sockets."""
    import docker

    try:
        api = docker.from_env(timeout=_TIMEOUT, max_pool_size=64).api
        _remove_orphans(api)
    except (docker.errors.DockerException, OSError) as error:
        raise _unusable(error) from error
    return api


def _unusable(error: Exception) -> UserError:
    if "Permission denied" in str(error):
        cause = "this user may not use it"
        fix = "Join the group with `sudo usermod -aG docker $USER`, and log in again."
    elif not (shutil.which("docker") or os.environ.get("DOCKER_HOST")):
        cause = "it is not installed"
        fix = "Install it: https://docs.docker.com/get-docker/"
    else:
        cause = "it is not running"
        fix = "Start it (`sudo systemctl start docker`, or Docker Desktop), or correct DOCKER_HOST."
    return UserError(f"TeamBench needs Docker, but {cause}.\n{fix}")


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
