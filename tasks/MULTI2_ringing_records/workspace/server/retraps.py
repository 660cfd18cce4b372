"""Birds that were caught more than once. Rings are compared exactly as the records hold them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Retrap:
    ring: str
    days: int
    gained_dg: int
    species_differ: bool


def retraps(records):
    by_ring = defaultdict(list)
    for record in sorted(records, key=lambda record: record["date"]):
        by_ring[record["ring"]].append(record)
    for ring, (first, *later) in sorted(by_ring.items()):
        if later:
            last = later[-1]
            yield Retrap(
                ring,
                (date.fromisoformat(last["date"]) - date.fromisoformat(first["date"])).days,
                last["weight_dg"] - first["weight_dg"],
                any(record["species"] != first["species"] for record in later),
            )
