"""The sweep's end of tracking. Whatever MLflow does, the sweep goes on."""

import contextlib
import json
import re
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console

from generators.digest import digest
from leaderboard.text import count
from runner.config.schema import SWEEP_KEYS
from runner.console import say
from runner.job import Job
from runner.secrets import scrub
from runner.tracking.location import how_to_open, tracking_uri

_PATIENCE_SECONDS = 60
_LAST_WRITE_SECONDS = 10


class Writer:
    def __init__(
        self, jobs: Sequence[Job[Any]], overrides: Sequence[str], record: Path | None = None
    ) -> None:
        self._settings = jobs[0].config
        self._uri = tracking_uri()
        self._sent = self._logged = 0
        self._page = ""
        self._error: str | None = None
        self._heard = time.monotonic()
        self._task = {
            "uri": self._uri,
            "experiment": self._settings.mlflow_experiment,
            "benchmark": jobs[0].benchmark,
            "job": f"{type(jobs[0]).__module__}:{type(jobs[0]).__qualname__}",
            "path": sys.path,
            "output_dir": str(Path(self._settings.output_dir).expanduser()),
            "record": record and str(record),
            "sweep": _sweep(overrides),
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
        self._send(str(folder))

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
            self._error = "interrupted"
        if self._listener.is_alive():
            # It first ends the write that it has begun, whether or not we wait for that.
            self._process.terminate()
            with contextlib.suppress(KeyboardInterrupt):
                self._listener.join(_LAST_WRITE_SECONDS)
        if not self._listener.is_alive():
            self._process.wait()
        if self._logged < self._sent:
            cause = " ".join((self._error or "its writer ended early").split())[:300]
            command = shlex.join(["python", "-m", "runner.tracking", self._settings.output_dir])
            say(
                log,
                f"warning: MLflow lacks {count(self._sent - self._logged, 'run')}: {cause}",
                "yellow",
            )
            say(log, f"The run folders are whole. Fill the store from them with: {command}")
        elif self._sent:
            say(out, f"To compare the runs in MLflow, {how_to_open(self._uri, self._page)}")

    def _wait(self, process: "subprocess.Popen[str]", log: Console) -> None:
        self._heard = time.monotonic()
        with log.status("") as status:
            while self._listener.is_alive():
                if time.monotonic() - self._heard > _PATIENCE_SECONDS:
                    self._error = f"no answer for {_PATIENCE_SECONDS} s"
                    process.kill()
                    return
                status.update(f"Writing to MLflow: {self._logged:,}/{self._sent:,}")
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
                    self._error = answer.get("error", self._error)
                    self._page = answer.get("page", self._page)
                    self._heard = time.monotonic()


def _sweep(overrides: Sequence[str]) -> dict[str, str]:
    """Named after the overrides that decide its jobs, less any that could hold a secret."""
    hidden = re.compile(rf"\+*({'|'.join(SWEEP_KEYS)})=|[^=]*(params|key)")
    words = sorted(scrub(line) for line in overrides if not hidden.match(line))
    name = " ".join(word.removeprefix("+experiment=") for word in words) or "sweep"
    return {"key": digest(words)[:16], "name": name[:200]}
