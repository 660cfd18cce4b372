import re
from dataclasses import dataclass

STAMP = re.compile(r"(\d\d):(\d\d):(\d\d),(\d\d\d)")


@dataclass(frozen=True)
class Cue:
    """Times are milliseconds from the first frame."""

    start: int
    end: int
    text: str


def read_stamp(text):
    match = STAMP.fullmatch(text.strip())
    if not match:
        raise ValueError(f"not a time stamp: {text!r}")
    hours, minutes, seconds, millis = map(int, match.groups())
    return ((hours * 60 + minutes) * 60 + seconds) * 1000 + millis


def write_stamp(millis):
    seconds, millis = divmod(millis, 1000)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours:02}:{minutes:02}:{seconds:02},{millis:03}"


def loads(text):
    cues = []
    for block in text.replace("\r\n", "\n").strip("\n").split("\n\n"):
        _, times, *lines = block.split("\n")
        start, _, end = times.partition("-->")
        cues.append(Cue(read_stamp(start), read_stamp(end), "\n".join(lines)))
    return sorted(cues, key=lambda cue: cue.start)


def dumps(cues):
    return "\n".join(
        f"{number}\n{write_stamp(cue.start)} --> {write_stamp(cue.end)}\n{cue.text}\n"
        for number, cue in enumerate(cues, 1)
    )
