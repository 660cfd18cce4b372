from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "position": ["latest_time", "furthest", "last_entered"],
    "dogs": ["any_drop", "latest_verdict", "two_vets"],
    "penalties": ["all", "not_appealed", "worst_per_checkpoint"],
    "unknown": ["skip", "raise", "placeholder"],
    "order": ["as_asked", "by_bib", "by_class"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "race": f"{rng.words(1)[0].title()} River {rng.choice([200, 300, 450])}",
        "people": rng.names(2),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"budget": rng.choice([5, 6, 8])}
