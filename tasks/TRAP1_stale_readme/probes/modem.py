from tide.frames import decode
from tide.stations import Station
from tide.stream import split


def receive(step, data, zero_mm, head_mm):
    raw = bytes.fromhex(data)
    return split(raw) if step == "split" else decode(raw, {7: Station("Test", zero_mm, head_mm)})
