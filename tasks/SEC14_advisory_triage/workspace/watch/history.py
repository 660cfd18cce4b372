"""Remembers last week's findings, so that the e-mail can say what has changed."""

import json
from dataclasses import dataclass
from pathlib import Path

from watch.severity import BANDS

VERSION = 1


@dataclass(frozen=True)
class Changes:
    new: list
    worse: list
    gone: list

    def lines(self):
        titles = {"New": self.new, "Worse": self.worse, "Gone": self.gone}
        return [f"{title}: {item}" for title, items in titles.items() for item in items]


def snapshot(findings_by_kiosk):
    return {
        f"{finding.id} in {finding.package} {finding.version} on {kiosk}": finding.severity
        for kiosk, findings in findings_by_kiosk.items()
        for finding in findings
    }


def compare(before, after):
    both = before.keys() & after.keys()
    worse = [key for key in both if BANDS.index(after[key]) > BANDS.index(before[key])]
    return Changes(sorted(after.keys() - both), sorted(worse), sorted(before.keys() - both))


def update(path, findings_by_kiosk):
    """Stores this week's findings, and gives the changes since they were last stored."""
    path, after = Path(path), snapshot(findings_by_kiosk)
    stored = json.loads(path.read_text()) if path.exists() else {"version": VERSION, "open": {}}
    if stored["version"] != VERSION:
        raise ValueError(f"{path} was written by another version of watch")
    path.write_text(json.dumps({"version": VERSION, "open": after}, indent=2, sort_keys=True))
    return compare(stored["open"], after)
