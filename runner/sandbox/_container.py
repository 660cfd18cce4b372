"""One running container: its start, the calls to its helper, and its end."""

import errno
import math
import os
import re
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from generators.sandbox import CommandResult, WreckedError
from runner.errors import JobError, UserError
from runner.sandbox import _advice, _engine
from runner.sandbox._channel import Channel
from runner.sandbox._settings import MIB, Settings, container_user
from runner.sandbox._walk import hand_over, reclaim

PATIENCE = 30
"""Seconds that the helper may take beyond a command's own timeout."""

_NO_SPACE = b"No space left on device"
_KILLED = 137
_OUT_OF_MEMORY_SECONDS = 2


class Container:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._lock = threading.Lock()
        self._closing = threading.Lock()
        self._closed = False
        self._failure: Exception | None = None
        self._has_run_commands = False
        self._channel: Channel | None = None
        self.reclaim_mounts()
        for mount in settings.all_mounts:
            _require_mountable(mount.source.resolve())
            if mount.writable:
                hand_over(mount.source, *container_user(), to_write=True)
        config = {**settings.for_docker(), "Labels": {_engine.OWNER_LABEL: _engine.owner()}}
        with _starting("create a container"):
            # The client's other ways to create one would add the user's proxies as variables.
            self.id: str = _engine.client().create_container_from_config(config)["Id"]
        try:
            self._start()
        except BaseException:
            self.close()
            raise

    def call(
        self, op: str, data: bytes = b"", *, seconds: float = 0, **arguments: Any
    ) -> tuple[dict[str, Any], bytes]:
        """Ask the helper. Its refusal is an OSError."""
        with self._lock:
            self._has_run_commands |= op == "run" and self.settings.executes
            reply, data = self._exchange({"op": op, **arguments}, data, seconds + PATIENCE)
        if op in ("run", "write"):
            self._require_room(_NO_SPACE in data or reply.get("errno") == errno.ENOSPC)
        if "error" in reply:
            raise OSError(reply["errno"], reply["error"], arguments.get("path"))
        return reply, data

    def run(
        self,
        command: str | Sequence[str],
        stdin: bytes,
        timeout: float,
        cwd: str,
        env: Mapping[str, str],
    ) -> CommandResult:
        argv = ["bash", "-c", command] if isinstance(command, str) else list(command)
        if not argv or not 0 <= timeout < math.inf:
            raise ValueError(f"Cannot run {command!r} with a timeout of {timeout} s.")
        try:
            reply, output = self.call(
                "run", stdin, seconds=timeout, argv=argv, cwd=cwd, env=dict(env), timeout=timeout
            )
        except OSError as error:
            if not self.settings.executes:
                raise
            self._failure = WreckedError(f"The container can start no command: {error.strerror}.")
            self.close()
            raise self._failure from error
        split = reply["stdout_size"]
        stdout, stderr = (
            part.decode(errors="replace") for part in (output[:split], output[split:])
        )
        return CommandResult(reply["exit_code"], stdout, stderr, reply["seconds"], reply["limit"])

    def close(self) -> None:
        """Remove the container. A call in another thread then fails at once."""
        with self._closing:
            if self._closed:
                return
            self._closed = True
            try:
                _engine.remove(self.id)
            finally:
                if self._channel:
                    self._channel.close()
            self.reclaim_mounts()

    def reclaim_mounts(self) -> None:
        for mount in self.settings.mounts:
            if mount.writable:
                reclaim(mount.source)

    def _require_room(self, has_complained: bool) -> None:
        """The host's full disk is no fault of the code in here, which may have tidied up since."""
        needed = self.settings.limits.disk_bytes if has_complained else MIB
        for mount in self.settings.mounts:
            if mount.writable:
                room = os.statvfs(mount.source)
                if room.f_bavail * room.f_frsize < needed or (room.f_files and not room.f_favail):
                    raise UserError(
                        f"the disk that holds {mount.source} is full.\n"
                        "Free some space, then run the same command: every recorded call is kept."
                    )

    def _start(self) -> None:
        api = _engine.client()
        with _starting("start a container"):
            streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
            self._channel = Channel(api.attach_socket(self.id, streams))
            api.start(self.id)
        reply, _ = self._exchange(self.settings.for_helper(), b"", 4 * PATIENCE)
        if reply["open"]:
            raise _advice.unsealed(str(_engine.engine()), reply["open"])
        if reply["unlimited"]:
            raise _unlimited(reply["unlimited"])
        for mount in self.settings.all_mounts:
            if mount.target in reply["denied"]:
                raise UserError(
                    f"The container's user (uid {container_user()[0]}) may not "
                    f"{'write to' if mount.writable else 'read'} {mount.source}.\n"
                    + _how_to_give_access()
                )

    def _exchange(
        self, request: Mapping[str, Any], data: bytes, seconds: float
    ) -> tuple[dict[str, Any], bytes]:
        if self._failure:
            raise self._failure
        if self._closed or not self._channel:
            raise JobError("The container has been closed.")
        try:
            return self._channel.exchange(request, data, seconds)
        except OSError as error:
            stderr = self._channel.stderr.decode(errors="replace").strip()
            self._failure = self._diagnose(isinstance(error, TimeoutError), stderr)
            self.close()
            raise self._failure from error
        except KeyboardInterrupt:
            self._failure = JobError("A call was interrupted, and its reply is still under way.")
            raise

    def _diagnose(self, timed_out: bool, stderr: str) -> Exception:
        """Blame the code in the container only on evidence. In doubt, the run is not scored."""
        if self._closed:
            return JobError("The container has been closed.")
        if not self._has_run_commands:
            return JobError(f"The container stopped before it ran any command. {stderr}".strip())
        with suppress(JobError), _engine.docker_faults("say why a container stopped"):
            if timed_out:
                if _engine.client().inspect_container(self.id)["State"]["Status"] == "running":
                    return WreckedError("The container no longer answers.")
            elif cause := self._death_from_inside(stderr):
                return WreckedError(
                    f"The container {cause}. {stderr.rpartition(chr(10))[2]}".strip()
                )
        return JobError("The container was stopped from outside, or Docker failed.")

    def _death_from_inside(self, stderr: str) -> str | None:
        from docker.errors import NotFound

        if _engine.engine().is_podman:  # It may keep no events, so only a traceback is evidence.
            return "crashed" if 'File "/opt/coordbench/' in stderr else None
        api = _engine.client()
        with suppress(NotFound):
            api.wait(self.id, timeout=PATIENCE, condition="removed")
        # The container is gone by now, so only Docker's recent events still tell how it ended.
        until = f"{time.time():.6f}"
        stream = api.events(since=1, until=until, filters={"container": self.id}, decode=True)
        events = {event["Action"]: event for event in stream}
        if "kill" in events or "die" not in events:
            return None
        exit_code = int(events["die"]["Actor"]["Attributes"]["exitCode"])
        if exit_code != _KILLED:
            return "crashed" if exit_code else None
        since_oom = events["die"]["time"] - events.get("oom", {"time": 0})["time"]
        return "ran out of memory" if since_oom <= _OUT_OF_MEMORY_SECONDS else None


def _require_mountable(source: Path) -> None:
    if not source.exists():  # Podman would make an empty folder in its place.
        raise JobError(f"{source} cannot be mounted, since it does not exist.")
    if "," in str(source) and _engine.engine().is_podman:
        raise UserError(f"Podman cannot mount {source}.\nUse a folder with no comma in its path.")


@contextmanager
def _starting(doing: str) -> Iterator[None]:
    """Docker drops a limit that it has no controller for, whereas Podman's runtimes refuse it."""
    try:
        with _engine.docker_faults(doing):
            yield
    except JobError as error:
        lacking = [
            name
            for name, controller in _advice.CGROUP_LIMITS.items()
            if re.search(
                rf"controller .{controller}. is not|\b{controller}(\.swap)?\.max\b", str(error)
            )
        ]
        if lacking:
            raise _unlimited(lacking) from error
        raise


def _unlimited(limits: list[str]) -> UserError:
    engine = _engine.engine()
    return _advice.unlimited(str(engine), limits + _engine.soft_limits(), engine.rootless)


def _how_to_give_access() -> str:
    engine = _engine.engine()
    if "userns" in engine.security:
        return "Docker's userns-remap gives it another id. Turn that off, or use a rootless engine."
    if "selinux" in engine.security:
        return "SELinux may forbid it. Label the folder: `chcon -Rt container_file_t FOLDER`."
    if engine.rootless:
        return "Run as the user who started the engine, on files that this user owns."
    return "Give it access."
