"""Makes dues of the stays that the wardens write in the hut books."""

from dataclasses import dataclass
from datetime import date, timedelta

from books import references
from books.ledger import Due

NIGHT = {"dormitory": 1800, "room": 2900, "winter room": 900}
FIREWOOD = 300  # For each night of the party, from October to April.


@dataclass(frozen=True)
class Stay:
    member: str
    hut: str
    bed: str
    arrived: date
    left: date
    adults: int = 1
    children: int = 0


def price(stay):
    nights = [stay.arrived + timedelta(n) for n in range((stay.left - stay.arrived).days)]
    if not nights:
        raise ValueError(f"the stay of {stay.member} at {stay.hut} has no night")
    beds = NIGHT[stay.bed] * stay.adults + NIGHT[stay.bed] // 2 * stay.children
    return sum(beds + (0 if 5 <= night.month <= 9 else FIREWOOD) for night in nights)


def bill(ledger, stays, today):
    """New dues, with ids and references that follow on from the ledger's."""
    last_id = max((int(due_id[1:]) for due_id in ledger.dues), default=0)
    last_number = max((int(reference[4:]) for reference in ledger.by_reference), default=0)
    return [
        Due(f"D{last_id + n}", stay.member, today, price(stay), references.make(last_number + n), stay.hut)
        for n, stay in enumerate(stays, 1)
    ]
