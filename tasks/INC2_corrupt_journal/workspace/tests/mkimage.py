"""Writes an image from lines in the form that `wbj dump` prints. `hex 00ff` adds raw bytes."""

import struct
import sys


def record(kind, seq, time, truck, value, silo):
    numbers = map(int, (seq, time, truck, value, silo))
    body = struct.pack(">BcIIHIB", «marker», kind.encode(), *numbers)
    low = high = 0
    for byte in body:
        low = (low + byte) % 255
        high = (high + low) % 255
    return body + bytes([high, low, 0x0A])


for line in sys.stdin:
    words = line.split()
    sys.stdout.buffer.write(bytes.fromhex(words[1]) if words[0] == "hex" else record(*words))
