"""Passengers' requests to know what we hold of them."""

from dataclasses import dataclass
from datetime import datetime

PASSENGER_AREAS = ("saloon", "doors")


@dataclass(frozen=True)
class Journey:
    tram: int
    boarded: datetime
    alighted: datetime


def clips_of(archive, journey):
    """The original clips in which the passenger may appear, earliest first."""
    found = [
        clip
        for clip in archive.clips.values()
        if clip.camera.tram == journey.tram
        and clip.camera.position in PASSENGER_AREAS
        and clip.source is None
        and max(clip.start, journey.boarded) < min(clip.end, journey.alighted)
    ]
    return sorted(found, key=lambda clip: (clip.start, clip.id))


def reply(archive, journey):
    clips = clips_of(archive, journey)
    if not clips:
        return "We hold no footage of that journey."
    lines = [f"- {c.camera.position}, {c.start:%H:%M} to {c.end:%H:%M} (ref. {c.id})" for c in clips]
    return "\n".join(["We hold these recordings:", *lines])
