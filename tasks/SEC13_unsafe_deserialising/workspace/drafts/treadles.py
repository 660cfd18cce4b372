"""Turns a lift plan, as table looms use it, into a tie-up and treadling for a floor loom."""

from dataclasses import dataclass

from drafts.errors import DraftError


@dataclass(frozen=True)
class Treadling:
    tie_up: list  # For each treadle, the shafts that are tied to it.
    order: list  # For each pick, the treadle to press, from 1.


def for_floor_loom(draft, treadles, sinking_shed=False):
    """On a loom with a sinking shed, a treadle is tied to the shafts that go down."""
    tie_up, order = [], []
    for pick in draft.lifts:
        tied = [n for n in range(1, draft.shafts + 1) if (n in pick) != sinking_shed]
        if tied not in tie_up:
            tie_up.append(tied)
        order.append(tie_up.index(tied) + 1)
    if len(tie_up) > treadles:
        raise DraftError(f"this draft needs {len(tie_up)} treadles, and the loom has {treadles}")
    return Treadling(tie_up, order)


def chart(treadling, shafts):
    """The tie-up as it is drawn in books, with shaft 1 at the bottom."""
    return [
        f"{shaft:>2} " + "".join("o" if shaft in tied else "." for tied in treadling.tie_up)
        for shaft in range(shafts, 0, -1)
    ]
