from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Item:
    line: int
    clock: datetime  # Naive.
    kind: str
    seconds: int
    isrc: str


def _seconds(length):
    total = 0
    for part in length.split(":"):
        total = total * 60 + int(part)
    return total


def items(log):
    for number, text in enumerate(log.splitlines(), 1):
        if not text.strip() or text.startswith("#"):
            continue
        clock, kind, length, isrc = (field.strip() for field in text.split("|"))
        isrc = isrc.replace("-", "").upper()
        yield Item(number, datetime.fromisoformat(clock), kind, _seconds(length), isrc)
