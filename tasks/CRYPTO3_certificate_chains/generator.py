from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "validity": ["all_now", "all_at_weighing", "at_issue"],
    "depth": ["authorities_below", "rollover_free", "all_below"],
    "revocation": ["always", "from_date", "by_reason"],
    "stale_list": ["refuse", "warn", "grace"],
    "regions": ["every_issuer", "nested", "direct_issuer"],
    "extensions": ["critical", "any_on_authority", "prefix"],
    "preference": ["shortest", "anchor_order", "lasts_longest"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "office": f"{rng.words(1)[0].title()} Weights and Measures",
        "inspector": rng.names(1)[0],
        "quarry": rng.words(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"grace_days": rng.choice([7, 14, 21])}
