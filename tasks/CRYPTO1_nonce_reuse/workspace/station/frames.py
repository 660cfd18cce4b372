from typing import NamedTuple

«% block version %»
VERSION = 1
«% endblock %»
HEADER_BYTES = 3
NONCE_BYTES = 12
TAG_BYTES = 16


class Frame(NamedTuple):
    version: int
    key_id: int
    channel: int
    nonce: bytes
    sealed: bytes


def header(key_id, channel):
    return bytes([VERSION, key_id, channel])


def split(data):
    body = HEADER_BYTES + NONCE_BYTES
    if len(data) < body + TAG_BYTES:
        raise ValueError("too short for a frame")
    return Frame(*data[:HEADER_BYTES], data[HEADER_BYTES:body], data[body:])
