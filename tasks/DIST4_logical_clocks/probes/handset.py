"""One handset. A step is its wall time, an entry that arrives, or a method with its arguments."""

from cavelog.clock import ClockError
from cavelog.entry import Entry
from cavelog.logbook import Logbook
from cavelog.roster import read_roster


def play(roster, steps):
    wall, seen = 0, []
    book = Logbook("rope", read_roster(roster), lambda: wall)
    for step in steps:
        try:
            if isinstance(step, int):
                wall = step
            elif isinstance(step, dict):
                book.receive(Entry(**step))
            elif step == "write":
                entry = book.write("Noted")
                seen.append([entry.number, entry.stamp, entry.seen])
            elif step == "entries":
                seen.append([entry.id for entry in book.entries()])
            else:
                seen.append(getattr(book, step[0])(*step[1:]))
        except ClockError:
            seen.append("beep")
    return seen
