"""Reads a show whose lines are parted by `;`."""

from cues.model import CueError
from cues.reader import read_show


def load(show):
    try:
        cues = read_show(show.replace(";", "\n"))
    except CueError as error:
        return f"a fault in line {error.line}"
    return {
        "labels": [cue.label for cue in cues],
        "fades": [cue.fade for cue in cues],
        "looks": [sorted(cue.levels.items()) for cue in cues],
        "last": sorted(cues[-1].levels.items()),
    }
