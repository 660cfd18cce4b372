"""Hydra's launcher, watched so that no worker goes on spending once the command has ended."""

import contextlib
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future

from hydra.plugins.launcher import Launcher
from rich.console import Console

from runner.console import say
from runner.models.budget import Meter
from runner.sweep.batch import Batches
from runner.sweep.report import Report
from runner.sweep.signals import STOPPING, Stop, leave, shield_from_the_terminal

_SECONDS_BETWEEN_LOOKS = 0.1
_SLURM_SECONDS = 20
"""How long we wait for `sbatch` or `scancel` to answer."""

Shares = list[tuple[Report, Meter]]


class Workers:
    def __init__(self, batches: Batches, launcher: Launcher, log: Console) -> None:
        self._count, self._control = len(batches.configs), batches.control
        self._launcher, self._log = launcher, log
        self._is_slurm = type(launcher).__name__ == "SlurmLauncher"
        self._launched: Future[Shares] = Future()
        self._cancelled: set[str] = set()
        self._began = time.monotonic()

    def run(self, report: Report, stop: Stop) -> Shares:
        """What each worker did. Why the sweep ended early, if it did, goes into `report`."""
        self._control.open()
        with stop.handled_by(self._control.stop_all, self._leave):
            threading.Thread(target=self._launch, daemon=True).start()
            _wait_while(lambda: not (stop.is_asked or self._launched.done()))
            if not stop.is_asked:
                if (error := self._launched.exception()) is None:
                    return self._launched.result()
                report.stopped_by = self._failure(error)
                self._control.start_no_more()
                if self._control.is_anyone_working():
                    say(self._log, "A worker failed. Waiting for those that are running.", "yellow")
                _wait_while(lambda: not stop.is_asked and self._is_anyone_left())
            if stop.is_asked:
                report.interrupted = True
                say(self._log, STOPPING)
                _wait_while(self._is_anyone_left)
        return self._control.handed_in()

    def _launch(self) -> None:
        # On Ctrl-C, submitit's local controller would kill its worker within a second.
        shield_from_the_terminal()
        try:
            done = self._launcher.launch([[f"+batch={n}"] for n in range(self._count)], 0)
            self._launched.set_result([batch.return_value for batch in done])
        except BaseException as error:
            self._launched.set_exception(error)
        threading.Event().wait()  # A Ray cluster ends with the thread that started it.

    def _failure(self, error: BaseException) -> str:
        return (
            f"a worker failed: {type(error).__name__}: {' '.join(str(error).split())[:300]}\n"
            f"Every recorded call is kept. See {self._control.folder}, "
            "and run the same command to resume."
        )

    def _is_anyone_left(self) -> bool:
        self._cancel_queued()
        may_be_submitting = (
            self._is_slurm
            and len(self._cancelled) < self._count
            and not self._launched.done()
            and time.monotonic() < self._began + _SLURM_SECONDS
        )
        return may_be_submitting or self._control.is_anyone_working()

    def _leave(self) -> None:
        """Slurm's workers still record their calls in flight, and then end."""
        self._cancel_queued()
        leave()

    def _cancel_queued(self) -> None:
        """This frees the queue. A job that starts all the same finds no permit, and ends."""
        if not self._is_slurm:
            return
        submitted = self._control.folder.rglob("*_submitted.pkl")
        ids = {path.name.removesuffix("_submitted.pkl") for path in submitted} - self._cancelled
        if ids:
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                subprocess.run(
                    ["scancel", "--state=PENDING", *sorted(ids)],
                    capture_output=True,
                    timeout=_SLURM_SECONDS,
                    start_new_session=True,
                )
            self._cancelled |= ids


def _wait_while(condition: Callable[[], bool]) -> None:
    while condition():
        time.sleep(_SECONDS_BETWEEN_LOOKS)
