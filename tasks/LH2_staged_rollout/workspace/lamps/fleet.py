import csv
from dataclasses import dataclass


@dataclass
class Lamp:
    id: str
    street: str
    pole: int
    depot_km: float
    crossing: bool
    version: str


@dataclass(frozen=True)
class Flash:
    at: int
    lamp_id: str
    version: str


class Fleet:
    def __init__(self, lamps, golden):
        self._lamps = {lamp.id: lamp for lamp in lamps}
        self.golden = golden  # The image that new controllers come with.
        self.outbox = []  # The radio gateway sends these, in order.

    @classmethod
    def from_register(cls, path, golden):
        with open(path, newline="") as file:
            return cls([_lamp(row) for row in csv.DictReader(file)], golden)

    def lamps(self):
        """The live records, in the register's order."""
        return list(self._lamps.values())

    def lamp(self, lamp_id):
        return self._lamps[lamp_id]

    def flash(self, lamp_id, version, now):
        self._lamps[lamp_id].version = version
        self.outbox.append(Flash(now, lamp_id, version))


def _lamp(row):
    return Lamp(
        id=row["id"],
        street=row["street"],
        pole=int(row["pole"]),
        depot_km=float(row["depot_km"]),
        crossing=row["crossing"] == "yes",
        version=row["version"],
    )
