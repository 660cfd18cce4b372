from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "lifetime": ["own", "shortest", "from_oldest"],
    "missing": ["kept", "never", "brief"],
    "outage": ["raise", "expired", "also_invalidated"],
    "race": ["unstored", "reload", "brief"],
    "eviction": ["least_used", "oldest", "soonest"],
    "purge": ["alphabetical", "inputs_first", "outermost"],
    "edits": ["changed", "every_save", "substance"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    resort, patroller, (lower, upper) = rng.words(1)[0], rng.names(1)[0], rng.words(2)
    return {
        "resort": f"{resort.title()} Pass",
        "patroller": patroller,
        # A test closes the upper zone by its name, and "meadow" would close the run of that name.
        "zones": [lower, "moor" if upper == "meadow" else upper],
        "depth": rng.randint(80, 190),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"brief_seconds": rng.choice([5, 8, 10]), "grace_seconds": rng.choice([300, 600, 900])}
