"""The helper of containers that run commands: the Executor's and the graders'."""

from __future__ import annotations

import errno
import os
import resource
import select
import signal
import time
import warnings  # noqa: F401  (`os.execvpe` would import it anew after every fork.)
from contextlib import suppress

import channel
import disk
from files import Files
from probe import value, words
from process import Output, Process
from watchdog import INTERVAL, Watchdog, kill_all, other_processes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from channel import Reply

_MAX_LINGERING_PIPES = 32


class Commands:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        self._watchdog = Watchdog(settings)
        self._current: Process | None = None
        self._lingering: list[Output] = []  # Pipes that background processes still hold.
        self._pristine = _inherited_state()
        self._wakeup, wakeup = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)

    def serve(self) -> None:
        operations = Files(self._settings, trust_links=True).operations()
        operations.update(run=self.run, end=self.end, reset=self.reset)
        while True:
            busy = bool(other_processes())
            if self._wait(INTERVAL if busy else None):
                channel.answer(operations)
            elif other_processes():
                self._watchdog.check_if_due()
            elif busy:
                self._watchdog.check()

    def run(
        self, stdin: bytes, argv: list[str], cwd: str, env: dict[str, str], timeout: float
    ) -> Reply:
        started = time.monotonic()
        process = self._current = self._start(argv, stdin, cwd, env)
        limit = None
        while process.exit_code is None:
            process.push()
            if self._wait(INTERVAL):
                raise EOFError  # The host sends nothing during a command, unless it has gone.
            if process.exit_code is None:
                self._watchdog.check_if_due()
                if time.monotonic() - started > timeout:
                    limit = "time"
                if limit or any(output.overflowed for output in process.outputs):
                    process.kill()
        seconds = time.monotonic() - started
        stdout, stderr = self._finish(process)
        if any(output.overflowed for output in process.outputs):
            process.kill()
            limit = "output"
        limit = self._watchdog.take() or limit
        reply = {"exit_code": process.exit_code, "seconds": seconds, "limit": limit}
        return {**reply, "stdout_size": len(stdout)}, stdout + stderr

    def end(self, _: bytes = b"") -> Reply:
        """End every other process, and wait until none is left."""
        kill_all()
        with suppress(ChildProcessError):
            while True:
                os.wait()
        while self._lingering:
            self._lingering.pop().close()
        return {}, b""

    def reset(self, contents: bytes, entries: list[tuple[str, int, bool, str | None]]) -> Reply:
        """Start over with these files. It fails if some trace of earlier commands would stay."""
        self.end()
        workspace = self._settings["cwd"]
        os.chmod(workspace, 0o755)
        try:
            for folder in [*self._settings["in_memory"], "/dev/mqueue"]:
                disk.empty(folder)
        except RecursionError:
            raise OSError(errno.ELOOP, "Folders are nested too deep") from None
        if _inherited_state() != self._pristine:
            raise OSError(errno.EBUSY, "Earlier commands left state in the kernel")
        unwritten = memoryview(contents)
        for name, size, executable, target in entries:
            path = os.path.join(workspace, name)
            os.makedirs(os.path.dirname(path), exist_ok=True)
            if target is not None:
                os.symlink(target, path)
                continue
            with open(path, "xb") as file:
                file.write(unwritten[:size])
                os.fchmod(file.fileno(), 0o755 if executable else 0o644)
            unwritten = unwritten[size:]
        self._watchdog = Watchdog(self._settings)
        return {}, b""

    def _start(self, argv: list[str], stdin: bytes, cwd: str, env: dict[str, str]) -> Process:
        limits = self._settings["limits"]
        if self._watchdog.disk_is_full:
            self._watchdog.measure()
        # On a full disk a command can still delete files, but it cannot fill them.
        file_bytes = 0 if self._watchdog.disk_is_full else limits["disk_bytes"]
        sizes = {"file_bytes": file_bytes, "output_bytes": limits["output_bytes"]}
        try:
            return Process(argv, stdin, cwd, env, **sizes)
        except BlockingIOError:  # Background processes hold every place.
            self._watchdog.check()
            self.end()
            return Process(argv, stdin, cwd, env, **sizes)

    def _finish(self, process: Process) -> list[bytes]:
        self._current = None
        process.close_stdin()
        for output in process.outputs:
            output.pull()
        stdout, stderr = (bytes(output.data) for output in process.outputs)
        self._lingering = [out for out in self._lingering + process.outputs if out.is_open]
        while len(self._lingering) > _MAX_LINGERING_PIPES:
            self._lingering.pop(0).close()
        self._watchdog.check()
        self._watchdog.check_memory_folders()
        # Python and Node ignore the signal for a file that is too large, and print the error.
        if process.exit_code == 128 + signal.SIGXFSZ or (
            process.exit_code and b"file too large" in stderr[-4096:].lower()
        ):
            self._watchdog.note("disk")
        return [stdout, stderr]

    def _wait(self, seconds: float | None) -> bool:
        """Move output and reap children until something happens. Says if the host has spoken."""
        process = self._current
        outputs = self._lingering + (process.outputs if process else [])
        pipes = {output.descriptor: output for output in outputs if output.is_open}
        stdin = [process.stdin] if process and process.stdin is not None else []
        ready, _, _ = select.select([channel.REQUESTS, self._wakeup, *pipes], stdin, [], seconds)
        for descriptor in pipes.keys() & ready:
            pipes[descriptor].pull()
        if self._wakeup in ready:
            os.read(self._wakeup, 1 << 16)
            self._reap()
        return channel.REQUESTS in ready

    def _reap(self) -> None:
        with suppress(ChildProcessError):
            for _ in range(self._settings["limits"]["processes"]):
                pid, status = os.waitpid(-1, os.WNOHANG)
                if pid == 0:
                    return
                if self._current and pid == self._current.pid:
                    killed = os.WIFSIGNALED(status)
                    code = 128 + os.WTERMSIG(status) if killed else os.WEXITSTATUS(status)
                    self._current.exit_code = code
            signal.raise_signal(signal.SIGCHLD)  # Past a soft limit, more are left for next time.


def _inherited_state() -> list[object]:
    """What one command can change for the next, apart from files and processes."""
    state: list[object] = [
        [resource.getrlimit(kind) for kind in range(resource.RLIMIT_RTTIME + 1)],
        os.getpriority(os.PRIO_PROCESS, 0),
        os.sched_getscheduler(0),
        os.sched_getaffinity(0),
        # Under rootless Docker, commands own these two.
        os.stat("/dev").st_ctime_ns,
        words("/proc/self/oom_score_adj"),
    ]
    with suppress(OSError):
        state.append(os.listxattr("."))
    for table in ("shm", "msg", "sem"):
        with suppress(OSError), open(f"/proc/sysvipc/{table}", "rb") as file:
            state.append(file.read())
    # Closed connections that still hold a port.
    state.append(value(words("/proc/net/sockstat"), b"tw"))
    return state


def main() -> None:
    channel.rename(b"init")
    settings = channel.accept()
    os.chdir(settings["cwd"])
    commands = Commands(settings)
    try:
        commands.serve()
    except (EOFError, BrokenPipeError):
        # The host was killed, so it cannot make the files its user's again.
        commands.end()
        if settings["counted"]:
            os.execvp("chmod", ["chmod", "-R", "u+rwX,a-s", *settings["counted"]])


if __name__ == "__main__":
    main()
