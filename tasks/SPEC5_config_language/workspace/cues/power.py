"""Checks a show against the supply. The building's breaker trips before the dimmers' do."""

import csv

SUPPLY_WATTS = 9000
EXPONENT = 1.55  # A tungsten lamp's power against its voltage.


def read_rig(lines):
    """The watts hung on each channel."""
    watts = {}
    for row in csv.DictReader(lines):
        channel = int(row["channel"])
        watts[channel] = watts.get(channel, 0) + int(row["watts"])
    return watts


def load(cue, rig):
    return round(sum(rig.get(n, 0) * (level / 100) ** EXPONENT for n, level in cue.levels.items()))


def warnings(cues, rig):
    for cue in cues:
        if (watts := load(cue, rig)) > SUPPLY_WATTS:
            yield f"cue {cue.number:g} draws {watts} W"
        for channel in sorted(cue.levels.keys() - rig.keys()):
            yield f"cue {cue.number:g} uses channel {channel}, where nothing is hung"
