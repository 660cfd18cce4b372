"""Warnings for the projectionist. They never change a cue."""

from subs.srt import write_stamp

WIDEST_LINE = 42
MOST_LINES = 2


def warnings(cues):
    for cue in cues:
        lines = cue.text.split("\n")
        if len(lines) > MOST_LINES:
            yield f"{write_stamp(cue.start)}: {len(lines)} lines will cover the picture"
        if max(map(len, lines)) > WIDEST_LINE:
            yield f"{write_stamp(cue.start)}: a line will run off the screen"
