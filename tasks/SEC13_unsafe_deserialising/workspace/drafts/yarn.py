from dataclasses import dataclass
from math import ceil

LOOM_WASTE_CM = 60
TAKE_UP = 1.1


@dataclass(frozen=True)
class Estimate:
    width_cm: float
    warp_m: int
    weft_m: int


def estimate(draft, length_cm, ends_per_cm):
    """For a balanced weave. Empty dents take room but no yarn."""
    if length_cm <= 0 or ends_per_cm <= 0:
        raise ValueError("the length and the sett must be above 0")
    ends = draft.ends()
    width_cm = len(ends) / ends_per_cm
    warp_cm = sum(map(bool, ends)) * (length_cm * TAKE_UP + LOOM_WASTE_CM)
    weft_cm = length_cm * ends_per_cm * width_cm * TAKE_UP
    return Estimate(width_cm, ceil(warp_cm / 100), ceil(weft_cm / 100))
