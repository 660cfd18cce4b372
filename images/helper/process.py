"""One command: its start under limits, and its pipes."""

from __future__ import annotations

import os
import resource
import signal
from contextlib import suppress

import channel
from watchdog import other_processes

_CHUNK = 1 << 16


class Output:
    """A pipe from a command, of which at most `limit` bytes are kept."""

    def __init__(self, descriptor: int, limit: int) -> None:
        os.set_blocking(descriptor, False)
        self.descriptor = descriptor
        self.data = bytearray()
        self.is_open = True
        self.overflowed = False
        self._limit = limit

    def pull(self) -> None:
        """Take what is in the pipe now, without waiting for more."""
        with suppress(BlockingIOError):
            while self.is_open:
                chunk = os.read(self.descriptor, _CHUNK)
                self.data += chunk
                self.overflowed = len(self.data) > self._limit
                if self.overflowed or not chunk:
                    del self.data[self._limit :]
                    self.close()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            os.close(self.descriptor)


class Process:
    def __init__(
        self,
        argv: list[str],
        stdin: bytes,
        cwd: str,
        env: dict[str, str],
        *,
        file_bytes: int,
        output_bytes: int,
    ) -> None:
        (child_in, feed), (out, child_out), (err, child_err) = os.pipe(), os.pipe(), os.pipe()
        try:
            self.pid = os.fork()
            if self.pid == 0:
                _become(argv, cwd, env, (child_in, child_out, child_err), file_bytes)
        except OSError:
            for descriptor in (feed, out, err):
                os.close(descriptor)
            raise
        finally:
            for descriptor in (child_in, child_out, child_err):
                os.close(descriptor)
        os.set_blocking(feed, False)
        self.stdin: int | None = feed
        self.outputs = [Output(out, output_bytes), Output(err, output_bytes)]
        self.exit_code: int | None = None
        self._unsent = memoryview(stdin)

    def push(self) -> None:
        """Feed as much of stdin as fits now."""
        if self.stdin is None:
            return
        try:
            self._unsent = self._unsent[os.write(self.stdin, self._unsent) :]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self.close_stdin()

    def close_stdin(self) -> None:
        if self.stdin is not None:
            os.close(self.stdin)
            self.stdin = None

    def kill(self) -> None:
        """End the command's session. What earlier commands left in the background goes on."""
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        for pid in other_processes():
            with suppress(ProcessLookupError):
                if self.pid in (pid, os.getsid(pid)):
                    os.kill(pid, signal.SIGKILL)


def _become(
    argv: list[str], cwd: str, env: dict[str, str], pipes: tuple[int, ...], file_bytes: int
) -> None:
    """Turn the forked helper into the command. It never returns."""
    exit_code = 126
    try:
        for number, descriptor in enumerate(pipes):
            os.dup2(descriptor, number)
        channel.set_dumpable(True)  # Safe only now that this process no longer holds the channel.
        os.setsid()
        # When CPU or memory runs short, the command gives way and the helper lives.
        os.nice(19)
        with suppress(OSError), open("/proc/self/oom_score_adj", "wb", buffering=0) as score:
            score.write(b"1000")
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored, signal.SIG_DFL)
        if cwd != ".":  # Or an agent that took away its folder's rights could never mend them.
            os.chdir(cwd)
        os.execvpe(argv[0], argv, {**os.environ, **env})
    except (OSError, ValueError) as error:
        exit_code = 127 if isinstance(error, FileNotFoundError) else 126
        os.write(2, f"cannot run {argv[0]!r}: {error}\n".encode(errors="replace"))
    finally:
        os._exit(exit_code)
