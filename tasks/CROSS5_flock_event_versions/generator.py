from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "pounds": ["nearest_gram", "nearest_half_kilo", "down_to_100g"],
    "mob_ids": ["from_one", "from_zero", "by_tag"],
    "no_withdrawal": ["statutory", "last_known", "longest_known"],
    "struck": ["removed", "voided", "kept_if_treatment"],
    "future": ["throw", "skip", "stop"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "farm": f"{rng.words(1)[0].title()} Fell",
        "shepherd": rng.names(1)[0],
        "flock": rng.randint(100000, 799999),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"statutory_days": rng.choice([28, 35, 42])}
