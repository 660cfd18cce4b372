"""A played run. It is an ordinary sweep of one job, in a process that outlives each command."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from runner.console import exit_code
from runner.errors import JobError, UserError
from runner.models import Reply
from runner.team.agents import player
from runner.team.agents.player import Mailbox, pause

Turn = dict[str, Any]
_RESUME = "Moves that were made are kept, so repeat none: `teambench play show` resumes the run."


class Session:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._mailbox = Mailbox(self._folder)
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def roles(self) -> list[str]:
        if (stored := self._mailbox.read("session")) is None:
            raise UserError(
                f"no run is being played in {self._folder}.\n"
                "Start one with `teambench play start`, or check --session."
            )
        roles: list[str] = stored["roles"]
        return roles

    @property
    def score(self) -> dict[str, Any] | None:
        """The figures of a finished run, without the names of its checks."""
        return (self._mailbox.read("end") or {}).get("score")

    def open(
        self, roles: Sequence[str], overrides: Sequence[str], config_dirs: Sequence[Path]
    ) -> None:
        from runner.secrets import scrub

        if self._is_served():
            raise UserError(
                f"a run is being played in {self._folder}.\n"
                "Go on with it, end it with `teambench play stop`, or name another --session."
            )
        self._folder.mkdir(parents=True, exist_ok=True)
        self._mailbox.clear("end", "turn", "move")
        if any(scrub(line) != line for line in overrides):
            raise UserError(
                "a session cannot keep a key.\nName its variable: model.api_key_env=NAME."
            )
        places = {"cwd": str(Path.cwd()), "config_dirs": list(map(str, config_dirs))}
        self._mailbox.write("session", roles=roles, overrides=overrides, **places)

    def wait(self, after: Turn | None = None) -> Turn | None:
        """The next turn of a played role, or None once the run has ended. Resumes it if need be."""
        start = time.monotonic()
        while self.score is None:
            if not self._is_served():
                if self._process and self._process.poll() is not None and self.score is None:
                    raise JobError(self._last_words())
                self._process = self._process or self._serve()
            elif (turn := self._mailbox.read("turn")) and turn["at"] != (after or {}).get("at"):
                return turn
            time.sleep(pause(start))
        return None

    def move(self, turn: Turn, reply: Reply) -> Turn | None:
        self._mailbox.write("move", at=turn["at"], reply=reply.to_entry())
        return self.wait(after=turn)

    def stop(self) -> None:
        self._mailbox.write("stop")
        start = time.monotonic()
        while self._is_served():
            time.sleep(pause(start))

    def _is_served(self) -> bool:
        if not self._folder.is_dir():
            return False
        try:
            with FileLock(self._folder / "lock", blocking=False):
                # Nobody is waiting at that turn any more.
                self._mailbox.clear("turn")
                return False
        except Timeout:
            return True

    def _serve(self) -> "subprocess.Popen[bytes]":
        self._mailbox.clear("stop")
        with (self._folder / "log").open("wb") as log:
            return subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(self._folder)],
                cwd=(self._mailbox.read("session") or {})["cwd"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
                start_new_session=True,
            )

    def _last_words(self) -> str:
        from runner.sweep.reporter import AFTER_ERRORS

        _, found, error = (self._folder / "log").read_text(errors="replace").partition("error: ")
        if not found:
            return f"the run has stopped. See {self._folder / 'log'}"
        # A sweep says to give the same command, but an `ask` would then be sent and counted twice.
        return f"{error.partition(AFTER_ERRORS)[0].strip()}\n{_RESUME}"


def _serve(folder: Path) -> int:
    from runner.store.result import read_result
    from runner.teambench.running import run_sweep

    box = Mailbox(folder)
    os.environ[player.VARIABLE] = str(folder)
    with FileLock(folder / "lock"):
        if box.read("end") or box.read("stop"):  # Two commands started a process each.
            return 0
        stored = box.read("session") or {}
        report = run_sweep(stored["overrides"], list(map(Path, stored.get("config_dirs", []))))
        for result in map(read_result, report.folders):
            if result and result.status == "ok":
                shown = ["pass", "secondary", "workspace_score", "attestation"]
                shown += ["untouched_score", "unparsed_checks"]
                score = result.details["score"]
                box.write("end", score={key: score[key] for key in shown if key in score})
    return report.exit_code


if __name__ == "__main__":
    sys.exit(exit_code(lambda: _serve(Path(sys.argv[1]))))
