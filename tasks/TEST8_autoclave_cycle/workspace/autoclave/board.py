"""A line from the board is its uptime in seconds, a word, and perhaps a figure."""

from autoclave.signals import Abort, DoorOpened, Elapsed, PowerRestored, Purged, Reading, Start

PLAIN = {"GREEN": Start, "RED": Abort, "VAC": Purged, "DOOR": DoorOpened, "MAINS": PowerRestored}


class BoardError(Exception):
    pass


def events(lines):
    before = None
    for line in filter(str.strip, lines):
        match line.split():
            case [uptime, "TEMP", tenths] if uptime.isdigit() and tenths.isdigit():
                event = Reading(int(tenths) // 10)
            case [uptime, word] if uptime.isdigit() and word in PLAIN:
                event = PLAIN[word]()
            case _:
                raise BoardError(f"cannot read {line.strip()!r}")
        # Time without power is not time at temperature.
        if before is not None and int(uptime) > before and not isinstance(event, PowerRestored):
            yield Elapsed(int(uptime) - before)
        before = int(uptime)
        yield event
