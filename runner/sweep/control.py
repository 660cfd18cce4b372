"""How the process that started a sweep stops its workers: through a folder that they share.

Hydra's launchers have no way to cancel. Slurm's and Ray's own ways kill a worker within seconds,
and would lose the calls that it has in flight.
"""

import contextlib
import pickle
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

_SECONDS_BETWEEN_LOOKS = 0.1
# A permit is a file. Taking one away works on a full disk, and NFS does not hide that for a minute
# as it may hide a new file.
_MAY_START, _MAY_CALL = "may-start", "may-call"


@dataclass(frozen=True)
class Control:
    folder: Path

    def open(self) -> None:
        self.folder.mkdir(parents=True)
        for permit in (_MAY_START, _MAY_CALL):
            (self.folder / permit).touch()

    def start_no_more(self) -> None:
        (self.folder / _MAY_START).unlink(missing_ok=True)

    def stop_all(self) -> None:
        self.start_no_more()
        (self.folder / _MAY_CALL).unlink(missing_ok=True)

    def is_anyone_working(self) -> bool:
        """A worker takes its lock before it looks for its permit, so none can slip past this."""
        try:
            for path in self.folder.glob("*.lock"):
                with FileLock(path, blocking=False):
                    pass
        except Timeout:
            return True
        return False

    def handed_in(self) -> list[Any]:
        return [pickle.loads(path.read_bytes()) for path in sorted(self.folder.glob("*.report"))]

    @contextlib.contextmanager
    def working(self, worker: int, on_stop: Callable[[], None]) -> Iterator[bool]:
        """Gives whether the worker may start."""
        over = threading.Event()

        def follow() -> None:
            while not over.wait(_SECONDS_BETWEEN_LOOKS):
                if not self._has(_MAY_CALL):
                    on_stop()

        with FileLock(self.folder / f"{worker}.lock"):
            threading.Thread(target=follow, daemon=True).start()
            try:
                yield self._has(_MAY_START)
            finally:
                over.set()

    def hand_in(self, worker: int, report: object) -> None:
        """A launcher returns the reports of all workers or of none."""
        with contextlib.suppress(OSError):
            draft = self.folder / f"{worker}.draft"
            draft.write_bytes(pickle.dumps(report))
            draft.replace(draft.with_suffix(".report"))

    def _has(self, permit: str) -> bool:
        try:
            (self.folder / permit).read_bytes()  # NFS would answer `exists` from its cache.
        except OSError as error:
            return not isinstance(error, FileNotFoundError)
        return True
