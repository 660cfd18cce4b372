from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "terrain": ["exact", "grid", "turbine"],
    "batching": ["size", "mast", "day"],
    "price_key": ["all", "no_site", "no_model"],
    "pictures": ["all", "serious", "worst_per_blade"],
    "commits": ["at_end", "per_turbine", "per_rows"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "site": rng.words(1)[0],
        "analyst": rng.names(1)[0],
        "sightings": rng.randrange(31000, 48000, 7),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"batch": rng.randint(10, 14), "rows": rng.randint(4, 6), "serious": rng.randint(3, 4)}
