from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "no_kid": ["refuse", "newest", "try_all"],
    "audience": ["contains", "sole", "island_prefix"],
    "leeway": ["both_ends", "start_only", "when_offline"],
    "long_lived": ["refuse", "cap", "foot_only"],
    "cancelled": ["issued_before", "at_or_before", "all_but_reissue"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "company": f"{rng.words(1)[0].title()} Isles Ferries",
        "purser": rng.names(1)[0],
        "pier": rng.words(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"slack": rng.choice([45, 120, 300]), "days": rng.choice([31, 60, 92])}
