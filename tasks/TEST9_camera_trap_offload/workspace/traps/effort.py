"""A camera that was dead, or whose card was lost, was not watching, and must not count."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

NIGHT_BEGINS = timedelta(hours=12)


@dataclass(frozen=True)
class Deployment:
    camera: str
    set_out: date
    last_working: date

    def nights(self):
        return {self.set_out + timedelta(n) for n in range((self.last_working - self.set_out).days)}


def night_of(moment):
    """A night runs from noon to noon, and has the date of its evening."""
    return (moment - NIGHT_BEGINS).date()


def sighting_rates(deployments, sightings):
    """By camera. `sightings` is pairs of a camera and a visit. One night counts once."""
    watched = {(d.camera, night) for d in deployments for night in d.nights()}
    seen = {(camera, night_of(visit.began)) for camera, visit in sightings} & watched
    effort = Counter(camera for camera, _ in watched)
    hits = Counter(camera for camera, _ in seen)
    return {camera: 100 * hits[camera] / nights for camera, nights in sorted(effort.items())}
