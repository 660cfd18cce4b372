"""The counter's dump.

STAR channel id gain      which star a channel is on
PPS seconds               the GPS pulse that starts a second
HIT channel ticks counts  an exposure, so many clock ticks after the last pulse
"""

import math

from reduce.events import Event

CLOCK_HZ = «clock_hz»
NS_A_SECOND = 10**9
FULL_SCALE = 65535


class DumpError(Exception):
    pass


def _flux(counts, gain):
    if counts == "-":
        return math.nan
    return math.inf if int(counts) >= FULL_SCALE else int(counts) * gain


def read_dump(lines):
    stars, second = {}, None
    for number, line in enumerate(lines, 1):
        match line.partition("#")[0].split():
            case []:
                pass
            case ["STAR", channel, source, gain]:
                stars[channel] = int(source), float(gain)
            case ["PPS", seconds]:
                second = int(seconds)
            case ["HIT", channel, ticks, counts] if channel in stars and second is not None:
                source, gain = stars[channel]
                t = second * NS_A_SECOND + int(ticks) * NS_A_SECOND // CLOCK_HZ
                yield Event(t, source, _flux(counts, gain))
            case _:
                raise DumpError(f"line {number}: cannot use {line.strip()!r}")
