import csv
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from drift.shared import KEYS, LOADERS


@dataclass(frozen=True)
class Waiver:
    setting: str
    program: str
    until: date
    why: str


def read_waivers(folder):
    path = Path(folder, "waivers.csv")
    if not path.exists():
        return []
    waivers = []
    for row in csv.DictReader(path.read_text("utf-8").splitlines()):
        if row["setting"] not in KEYS or row["program"] not in LOADERS:
            raise ValueError(f"{path}: {row['program']} has no shared setting {row['setting']}")
        waivers.append(Waiver(**{**row, "until": date.fromisoformat(row["until"])}))
    return waivers
