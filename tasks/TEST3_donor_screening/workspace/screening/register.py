"""The extract is a CSV of events: `number,event,day`."""

import csv
from collections import defaultdict
from dataclasses import replace
from datetime import date

from screening.records import KINDS, Donation, Donor


class RegisterError(Exception):
    pass


class Register:
    def __init__(self, donors):
        self._donors = {donor.number: donor for donor in donors}

    @classmethod
    def from_extract(cls, lines):
        events = defaultdict(list)
        for row in csv.DictReader(lines):
            events[row["number"]].append((row["event"], date.fromisoformat(row["day"])))
        return cls(_donor(number, history) for number, history in events.items())

    def find(self, card):
        """Card readers give the number with spaces, and in either case."""
        number = card.replace(" ", "").upper()
        if number not in self._donors:
            raise RegisterError(f"{number} is not in today's extract")
        return self._donors[number]

    def note_tattoo(self, card, day):
        donor = self.find(card)
        self._donors[donor.number] = replace(donor, tattoos=(*donor.tattoos, day))


def _donor(number, history):
    births = [day for event, day in history if event == "born"]
    if len(births) != 1:
        raise RegisterError(f"{number} has {len(births)} dates of birth")
    return Donor(
        number,
        births[0],
        donations=tuple(Donation(day, event) for event, day in history if event in KINDS),
        tattoos=tuple(day for event, day in history if event == "tattoo"),
    )
