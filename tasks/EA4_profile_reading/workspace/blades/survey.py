import csv
from dataclasses import dataclass, fields

STRUCTURAL = ("crack", "lightning")


class SurveyError(ValueError):
    """The vision model's export cannot be read."""


@dataclass(frozen=True)
class Sighting:
    defect: str  # The same defect may be sighted on several passes.
    site: str
    turbine: str
    blade: str
    model: str
    kind: str
    severity: int
    photo: str
    lat: float
    lon: float
    altitude: float
    mast: str
    hour: int

    def urgency(self):
        if self.severity + (self.kind in STRUCTURAL) >= 5:
            return "stop"
        return "this_season" if self.severity >= 2 else "watch"


def read_survey(lines):
    sightings = []
    for number, row in enumerate(csv.DictReader(lines), 2):
        try:
            sighting = Sighting(**{f.name: f.type(row[f.name]) for f in fields(Sighting)})
        except (KeyError, TypeError, ValueError) as error:
            raise SurveyError(f"line {number}: {error}") from error
        if sighting.blade not in ("A", "B", "C") or not 1 <= sighting.severity <= 5:
            raise SurveyError(f"line {number}: no such blade or severity")
        sightings.append(sighting)
    return sightings
