"""Runs a stage against services that note each call, and echo what they were asked."""

from blades import report, stages
from blades.services import Services
from blades.survey import Sighting


class Counted(str):
    comparisons = 0
    __hash__ = str.__hash__

    def __eq__(self, other):
        Counted.comparisons += 1
        return str.__eq__(self, other)


class Service:
    def __init__(self):
        self.calls = []

    def __getattr__(self, method):
        def call(*args, **named):
            args = [*args, *named.values()]
            if method == "many":
                self.calls.append([method, keys := list(args[0])])
                return [f"{mast} {hour}" for mast, hour in keys]
            self.calls.append([method, *args])
            return " ".join(map(str, args))

        return call


class Numeric(Service):
    """For the whole report, which does sums with heights and winds."""

    def __getattr__(self, method):
        call = super().__getattr__(method)
        if method == "many":
            return lambda keys: [0 for _ in call(keys)]
        return (lambda *a, **k: len(call(*a, **k))) if method in ("ground", "at") else call


def measure(stage, items):
    service = Numeric() if stage == "build" else Service()
    if stage != "save":
        items = [Sighting(**item | {"defect": Counted(item["defect"])}) for item in items]
    if stage == "build":
        return {"values": report.build(Services(*[service] * 5), items), "calls": service.calls}
    if stage == "first_sightings":
        Counted.comparisons = 0
        photos = [sighting.photo for sighting in stages.first_sightings(items)]
        return {"values": photos, "calls": Counted.comparisons}
    return {"values": getattr(stages, stage)(service, items), "calls": service.calls}
