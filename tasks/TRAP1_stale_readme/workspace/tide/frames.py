import struct
from dataclasses import dataclass
from functools import reduce
from operator import xor

HEADER = struct.Struct(">BBBBIH")


class FrameError(Exception):
    """The bytes are no frame that we can read."""


@dataclass(frozen=True)
class Sample:
    at: int
    level_mm: int | None


@dataclass(frozen=True)
class Frame:
    station: int
    water_c: float
    samples: list[Sample]
    intact: bool
    battery_mv: int | None = None


def decode(raw, stations):
    if len(raw) < HEADER.size + 3 or raw[1] != len(raw):
        raise FrameError("wrong length")
    _, _, version, number, stamp, interval = HEADER.unpack_from(raw)
    if number not in stations:
        raise FrameError(f"station {number} has no survey")
    if version not in DECODERS:
        raise FrameError(f"firmware {version} is not supported")
    return DECODERS[version](raw, number, stations[number], stamp, interval)


def _words(body):
    if len(body) % 2:
        raise FrameError("half a sample")
    return [word for (word,) in struct.iter_unpack(">H", body)]


def _firmware_2(raw, number, station, stamp, interval):
    (tenths,) = struct.unpack_from(">h", raw, 10)
    samples = [
        Sample(stamp + n * interval, None if word == 0xFFFF else word + station.zero_mm)
        for n, word in enumerate(_words(raw[12:-1]))
    ]
    return Frame(number, tenths / 10, samples, reduce(xor, raw[:-1]) == raw[-1])


«% block decoders %»
DECODERS = {2: _firmware_2}
«% endblock %»
