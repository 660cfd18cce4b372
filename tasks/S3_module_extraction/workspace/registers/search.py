import csv
import sys
from pathlib import Path

from registers.baptisms import Baptism, BaptismIndex
from registers.burials import Burial, BurialIndex
from registers.marriages import Marriage, MarriageIndex


def _rows(folder, name):
    with open(Path(folder, f"{name}.csv"), newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            yield row | {"year": int(row["year"])}


class Parish:
    def __init__(self, folder):
        self.baptisms = BaptismIndex()
        self.marriages = MarriageIndex()
        self.burials = BurialIndex()
        for row in _rows(folder, "baptisms"):
            self.baptisms.add(Baptism(**row))
        for row in _rows(folder, "marriages"):
            self.marriages.add(Marriage(**row | {"by_licence": row["by_licence"] == "yes"}))
        for row in _rows(folder, "burials"):
            self.burials.add(Burial(**row | {"age": int(row["age"]) if row["age"] else None}))

    def timeline(self, surname):
        """Every event for a surname, oldest first."""
        events = []
        for entry in self.baptisms.find(surname):
            events.append((entry.year, f"{entry.forename} {entry.surname} baptised"))
        for entry in self.marriages.find(surname):
            link = self.marriages.permalink(entry)
            events.append((entry.year, f"{entry.groom} married {entry.bride} ({link})"))
        for entry in self.burials.find(surname):
            events.append((entry.year, f"{entry.forename} {entry.surname} buried"))
        return sorted(events)


if __name__ == "__main__":
    for year, event in Parish(sys.argv[1]).timeline(sys.argv[2]):
        print(year, event)
