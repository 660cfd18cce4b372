from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "future": ["refused", "not_followed", "capped"],
    "full_counter": ["borrow", "error", "next_minute"],
    "wait_for": ["all_seen", "author_and_parent", "parent_only"],
    "tie": ["by_name", "by_roster", "deepest"],
    "rival": ["latest", "gravest", "medic"],
    "settled": ["everyone", "majority", "surface"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "team": f"{rng.words(1)[0].title()} Moor Cave Rescue",
        "warden": rng.names(1)[0],
        "digits": rng.choice([15, 31, 63]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"skew": rng.choice([300, 600, 900])}
