import struct
from dataclasses import dataclass

SYNC = «"0x%02X"|format(sync)»


class BadFrame(Exception):
    """No sound frame starts here."""


@dataclass(frozen=True)
class Reading:
    version: int
    buoy: int
    sequence: int
    temp_c: float | None
    height_m: float
    bearing_deg: float | None = None
    clipped: bool = False


def crc8(data):
    crc = 0xFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = ((crc << 1) ^ «"0x%02X"|format(poly)» if crc & 0x80 else crc << 1) & 0xFF
    return crc


def _fields(layout, data, start):
    """The fields between the version and the CRC, and where the frame ends."""
    end = start + 2 + struct.calcsize(layout)
    if end >= len(data) or crc8(data[start + 1 : end]) != data[end]:
        raise BadFrame
    return struct.unpack_from(layout, data, start + 2), end + 1


«% block decoders %»
def _decode_v1(data, start):
    (buoy, sequence, temp, height), end = _fields(">HBHB", data, start)
    return Reading(1, buoy, sequence, temp / 10, height / 10), end


_DECODERS = {1: _decode_v1}
«% endblock %»


def decode_at(data, start):
    """The reading whose frame starts at `start`, and where that frame ends."""
    if len(data) - start < 2 or data[start] != SYNC or data[start + 1] not in _DECODERS:
        raise BadFrame
    return _DECODERS[data[start + 1]](data, start)
