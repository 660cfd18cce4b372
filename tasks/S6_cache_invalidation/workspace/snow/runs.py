import csv
from dataclasses import dataclass

GRADES = ("green", "blue", "red", "black")
STATUSES = ("open", "grooming", "closed")


class SourceDown(Exception):
    """The link to the patrol hut is out."""


@dataclass(frozen=True)
class Run:
    id: str
    name: str
    zone: str
    grade: str = "blue"
    km: float = 1.0
    status: str = "open"
    depth_cm: int = 0
    checked_by: str | None = None
    checked_at: int | None = None

    def __post_init__(self):
        if self.grade not in GRADES or self.status not in STATUSES:
            raise ValueError(f"{self.id}: unknown grade or status")


class Runs:
    def __init__(self, runs=()):
        self._runs = {run.id: run for run in runs}
        self._listeners = []
        self.reachable = True

    @classmethod
    def from_csv(cls, path):
        with open(path, newline="") as file:
            rows = list(csv.DictReader(file))
        return cls(
            Run(**row | {"km": float(row["km"]), "depth_cm": int(row["depth_cm"])}) for row in rows
        )

    def listen(self, listener):
        """`listener(before, after)` is called after each write. One of the two may be None."""
        self._listeners.append(listener)

    def find(self, run_id):
        return self._read().get(run_id)

    def ids_in(self, zone):
        return sorted(run.id for run in self._read().values() if run.zone == zone)

    def zones(self):
        return sorted({run.zone for run in self._read().values()})

    def save(self, run):
        before = self._runs.get(run.id)
        self._runs[run.id] = run
        self._tell(before, run)

    def remove(self, run_id):
        self._tell(self._runs.pop(run_id), None)

    def _read(self):
        if not self.reachable:
            raise SourceDown
        return self._runs

    def _tell(self, before, after):
        for listener in self._listeners:
            listener(before, after)
