from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "old_links": ["moved", "with_language", "in_place"],
    "outsiders": ["forbidden", "hidden", "sign_in"],
    "bare_api": ["newest", "reads_only", "by_header"],
    "full_size": ["open", "scaled_down", "readers_only"],
    "slash": ["stripped", "added", "both"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    museum = rng.words(1)[0]
    return {
        "museum": f"{museum.title()} Hall Museum of Textiles",
        "host": f"{museum}-textiles.test",
        "curator": rng.names(1)[0],
        "net": rng.randint(16, 99),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"pixels": rng.choice([1200, 1600, 2000])}
