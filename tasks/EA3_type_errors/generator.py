from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "counter": ["wraps_16", "wraps_20", "restarts"],
    "too_much": ["saturate", "marker", "coarse"],
    "rounding": ["toward_zero", "down", "nearest"],
    "tag_bits": [64, 48, 38],
    "overfed": ["nothing", "lure", "owed"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "maker": f"{rng.words(1)[0].title()} Dairy Systems",
        "expert": rng.names(1)[0],
        "portion": rng.randrange(600, 1500, 50),
        "stall": rng.randint(2, 24),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"lure": rng.randrange(40, 130, 10)}
