import json
import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path


class StudyError(Exception):
    pass


@dataclass(frozen=True)
class Study:
    id: str
    sponsor: str
    approved: date
    first_day: date
    last_day: date
    min_group: int

    def __post_init__(self):
        if not re.fullmatch(r"[a-z0-9-]+", self.id):
            raise StudyError(f"{self.id!r} is not a study id")
        if self.last_day < self.first_day:
            raise StudyError("the study ends before it starts")
        if self.min_group < 1:
            raise StudyError("min_group must be at least 1")

    def covers(self, day):
        return self.first_day <= day <= self.last_day


def read_study(path):
    try:
        fields = json.loads(Path(path).read_text())
        days = {name: date.fromisoformat(fields[name]) for name in ("approved", "first_day", "last_day")}
        return Study(**fields | days)
    except (OSError, KeyError, TypeError, ValueError) as error:
        raise StudyError(f"{path}: {error!r}") from error
