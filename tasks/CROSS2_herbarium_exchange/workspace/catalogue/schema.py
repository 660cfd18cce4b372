"""Schema 2. Other departments add keys of their own, at any level."""

from datetime import date

REQUIRED = ("id", "determinations", "collectors", "elevation", "place", "sensitive", "remarks")
DETERMINATION = ("taxon", "by", "on", "specialist", "accepted")


class SchemaError(ValueError):
    pass


def _need(condition, problem):
    if not condition:
        raise SchemaError(problem)


def check(specimen):
    for key in REQUIRED:
        _need(key in specimen, f"{key} is missing")
    _need(specimen["collectors"], "someone collected it")
    _need(specimen["determinations"], "it needs a name")
    for determination in specimen["determinations"]:
        _need(all(key in determination for key in DETERMINATION), "incomplete determination")
        date.fromisoformat(determination["on"])
    _need(sum(d["accepted"] for d in specimen["determinations"]) <= 1, "two accepted names")
    if (elevation := specimen["elevation"]) is not None:
        _need(elevation["min_m"] <= elevation["max_m"], "the elevation is upside down")
    if (place := specimen["place"]) is not None:
        _need(abs(place["lat"]) <= 90 and abs(place["lon"]) <= 180, "the place is off the globe")
