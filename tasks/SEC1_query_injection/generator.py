from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "wildcard": ["none", "star", "percent"],
    "bad_sort": ["refuse", "default_order", "drop_key"],
    "bad_limit": ["clamp", "refuse", "default"],
    "bad_id": ["refuse", "skip", "stop"],
    "protected": ["never", "county", "historic"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "herbarium": f"{rng.words(1)[0].title()} College Herbarium",
        "curator": rng.names(1)[0],
        "page_size": rng.randint(12, 20),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {
        "max_limit": rng.choice([25, 30, 40]),
        "historic_before": rng.choice([1900, 1920, 1940]),
    }
