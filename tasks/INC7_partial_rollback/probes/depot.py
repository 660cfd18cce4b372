"""Rolls a release back some times, on an estate that refuses some writes."""

from shunt.estate import Estate, EstateError
from shunt.journal import Journal
from shunt.rollback import roll_back


def play(document, records, refusals, runs):
    class Moody(Estate):
        def write(self, kind, target, value):
            if refusals.get(target, 0):
                refusals[target] -= 1
                raise EstateError("busy")
            super().write(kind, target, value)

    estate, journal = Moody(document), Journal(records)
    reports = [roll_back(journal, estate, "r7") for _ in range(runs)]
    live = {k: v for values in estate.document["values"].values() for k, v in values.items()}
    return {"reports": reports, "live": live}
