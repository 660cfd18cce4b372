"""How much of what a buoy sent was heard. A poor figure usually means a fouled aerial."""

from collections import defaultdict
from itertools import pairwise

SEQUENCE_WRAPS_AT = 256


def heard_share(readings):
    """By buoy. A step back of up to half the range is a late frame, and not a long silence."""
    sequences = defaultdict(list)
    for reading in readings:
        sequences[reading.buoy].append(reading.sequence)
    shares = {}
    for buoy, numbers in sequences.items():
        steps = [(after - before) % SEQUENCE_WRAPS_AT for before, after in pairwise(numbers)]
        forward = [step for step in steps if 0 < step < SEQUENCE_WRAPS_AT // 2]
        shares[buoy] = (len(forward) + 1) / (sum(forward) + 1)
    return shares
