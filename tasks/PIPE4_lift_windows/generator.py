from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "edge": ["opens", "closes", "aligned_to_opening"],
    "watermark": ["fastest_gate", "slowest_gate", "own_gate"],
    "late": ["dropped", "revised", "carried"],
    "empty": ["skipped", "all_zero", "first_zero"],
    "headline": ["passages", "passes", "without_staff"],
    "shutdown": ["as_final", "as_partial", "withheld"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    peak, *lifts = rng.words(3)
    return {
        "resort": f"{peak.title()} Peak",
        "lifts": lifts,
        "minutes": rng.choice([5, 10, 15]),
        "dispatcher": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"lag": rng.choice([20, 30, 45, 60])}
