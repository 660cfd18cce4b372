"""The sweep's end of tracking. Whatever MLflow does, the sweep goes on."""

import contextlib
import json
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console

from leaderboard.text import count
from runner.console import say
from runner.job import Job
from runner.tracking.location import experiment_name, how_to_open, tracking_uri

_PATIENCE_SECONDS = 60
_LAST_WRITE_SECONDS = 10


class Writer:
    def __init__(self, jobs: Sequence[Job[Any]], record: Path | None = None) -> None:
        self._settings = jobs[0].config
        self._uri = tracking_uri()
        self._sent = self._logged = 0
        self._said: dict[str, Any] = {}
        """The follower's latest answer of each kind."""
        self._heard = time.monotonic()
        self._task = {
            "uri": self._uri,
            "experiment": experiment_name(self._settings.mlflow_experiment),
            "all_traces": self._settings.trace_all_episodes,
            "benchmark": jobs[0].benchmark,
            "job": f"{type(jobs[0]).__module__}:{type(jobs[0]).__qualname__}",
            "path": sys.path,
            "output_dir": str(Path(self._settings.output_dir).expanduser()),
            "record": record and str(record),
        }
        self._process: subprocess.Popen[str] | None = None
        self._listener = threading.Thread(target=self._listen, daemon=True)

    def start(self) -> None:
        """Opening the store takes seconds, which can pass while the first jobs run."""
        if self._process is None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "runner.tracking.follower"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
                start_new_session=True,  # Ctrl-C is for the sweep.
            )
            self._listener.start()
            self._send(self._task)

    def add(self, folder: Path, name: str = "") -> None:
        self.start()
        self._sent += 1
        self._send([str(folder), name])

    def finish(self, out: Console, log: Console) -> None:
        if self._process is None:
            return
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        try:
            if self._sent:
                self._wait(self._process, log)
        except KeyboardInterrupt:
            self._said["error"] = "interrupted"
        if self._listener.is_alive():
            # It first ends the write that it has begun, whether or not we wait for that.
            self._process.terminate()
            with contextlib.suppress(KeyboardInterrupt):
                self._listener.join(_LAST_WRITE_SECONDS)
        if not self._listener.is_alive():
            self._process.wait()
        if self._logged < self._sent:
            lacking, cause = self._sent - self._logged, self._said.get("error")
            warning = f"MLflow lacks {count(lacking, 'run')}: {cause or 'its writer ended early'}"
            say(log, f"warning: {warning}", "yellow")
            say(log, f"The run folders are whole. Fill the store from them with: {self._refill()}")
        elif fault := self._said.get("warning"):
            say(log, f"warning: {fault}", "yellow")
        elif self._sent and (fault := self._said.get("error")):
            say(log, f"warning: MLflow lacks the sweep's summary: {fault}", "yellow")
        if self._logged:
            say(out, f"To compare the runs in MLflow, {how_to_open(self._uri, self._said['page'])}")

    def _refill(self) -> str:
        settings = self._settings
        words = ["python", "-m", "runner.tracking", settings.output_dir]
        words += ["--experiment", settings.mlflow_experiment] if settings.mlflow_experiment else []
        return shlex.join(words + ["--all-episodes"] * settings.trace_all_episodes)

    def _wait(self, process: "subprocess.Popen[str]", log: Console) -> None:
        self._heard = time.monotonic()
        with log.status("") as status:
            while self._listener.is_alive():
                is_drawing = "drawing" in self._said
                patience = _PATIENCE_SECONDS * (10 if is_drawing else 1)
                if time.monotonic() - self._heard > patience:
                    self._said["error"] = f"no answer for {patience} s"
                    process.kill()
                    return
                done = "the sweep's plots" if is_drawing else f"{self._logged:,}/{self._sent:,}"
                status.update(f"Writing to MLflow: {done}")
                self._listener.join(0.25)

    def _send(self, message: object) -> None:
        assert self._process is not None
        with contextlib.suppress(OSError):
            print(json.dumps(message), file=self._process.stdin, flush=True)

    def _listen(self) -> None:
        assert self._process is not None
        assert self._process.stdout is not None
        with self._process.stdout as answers:
            for line in answers:
                with contextlib.suppress(ValueError, AttributeError):  # A library may print too.
                    answer = json.loads(line)
                    self._logged += bool(answer.get("logged"))
                    self._said |= answer
                    self._heard = time.monotonic()
