from timing.event import Event
from timing.laps import lap_times
from timing.reads import Read


def count(event, reads):
    return lap_times(Event.from_json(event), [Read(**read) for read in reads], 1)
