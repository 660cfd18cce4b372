"""Runs the backfill night after night. A file is named by gauge and day of March 2001, as `a12`."""

import sys
from datetime import date
from importlib import import_module
from itertools import count


class PowerCut(BaseException):
    pass


class Disk:
    """Once the power has gone, nothing more can be written."""

    def __init__(self):
        self.files, self.changes_left = {}, float("inf")

    def add(self, files):
        for name, lines in files.items():
            self.files[f"days/{name[0]}/2001-03-{int(name[1:]):02}.csv"] = "\n".join(lines) + "\n"

    def days(self):
        found = {n: text for n, text in self.files.items() if n.startswith("days/") and len(n) == 21}
        return {f"{n[5]}{int(n[15:17])}": text.split() for n, text in found.items() if n[-4:] == ".csv"}

    def names(self, prefix):
        return sorted(name for name in self.files if name.startswith(prefix))

    def read(self, name):
        if name not in self.files:
            raise FileNotFoundError(name)
        return self.files[name]

    def write(self, name, text):
        self.changes_left -= 1
        if self.changes_left >= -1:
            self.files[name] = text if self.changes_left >= 0 else text[: len(text) // 2]
        if self.changes_left < 0:
            raise PowerCut

    def rename(self, old, new):
        self.changes_left -= 1
        if self.changes_left < 0:
            raise PowerCut
        self.files[new] = self.files.pop(old)


def night(disk, surveys, limit):
    sys.modules.pop("tides.backfill", None)
    backfill, archive = import_module("tides.backfill"), import_module("tides.archive").Archive(disk)
    dated = {g: {date(2001, 3, day): mm for day, mm in pairs} for g, pairs in surveys.items()}
    try:
        return " ".join(f"{g}{day.day}" for g, day in backfill.run(archive, dated, limit))
    except backfill.BackfillError:
        return "refused"


def play(files, nights, cuts=False):
    """A night is its surveys, its limit, and perhaps new files."""
    disk, handled = Disk(), []
    disk.add(files)
    for surveys, limit, *new in nights:
        disk.add(new[0] if new else {})
        handled.append(night(disk, surveys, limit))
    seen = {"handled": handled, "days": disk.days()}
    if cuts:
        seen["harm"] = sorted(set(harm(files, nights[0][0], disk.days())))
    return seen


def harm(files, surveys, finished):
    """What goes wrong if the power is cut at the first change, at the second, and so on."""
    for changes in count():
        disk = Disk()
        disk.add(files)
        disk.changes_left = changes
        try:
            night(disk, surveys, 99)
            return
        except PowerCut:
            disk.changes_left = float("inf")
        days = disk.days()
        if any(days[name] not in (files[name], finished[name]) for name in files):
            yield "a half-written file"
        if len(import_module("tides.archive").Archive(disk).days()) != len(files):
            yield "leftovers among the days"
        untouched = sum(days[name] == files[name] for name in files)
        if len(night(disk, surveys, 99).split()) > untouched + 1:
            yield "work done again"
        if disk.days() != finished:
            yield "another result"
