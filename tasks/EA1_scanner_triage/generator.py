from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "unknown_sort": ["refuse", "by_ring", "newest_first"],
    "formula": ["apostrophe", "strip", "withhold"],
    "return_to": ["paths_only", "atlas_host", "atlas_and_subdomains"],
    "line_breaks": ["escape", "space", "cut"],
    "weak_hash": ["claim_code", "photo_name", "exchange_id"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    word = rng.words(1)[0]
    return {
        "scheme": f"{word.title()} Point Bird Observatory",
        "reviewer": rng.names(1)[0],
        "series": rng.token(2, "ABCDEFGHJKLNPRSTVXYZ"),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"atlas": f"{rng.words(1)[0]}-atlas.test"}
