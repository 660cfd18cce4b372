from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "listed": ["species", "with_synonyms", "genus"],
    "position": ["grid_centre", "blank", "county_centre"],
    "locality": ["withheld", "first_part", "county"],
    "collectors": ["initials", "unless_agreed", "by_age"],
    "loans": ["left_out", "name_only", "lender_decides"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    herbarium, bureau = rng.words(2)
    return {
        "herbarium": f"{herbarium.title()} College Herbarium",
        "bureau": f"{bureau.title()} Transcription",
        "people": [f"{a} {b.title()}" for a, b in zip(rng.names(3), rng.words(3), strict=True)],
        "first_sheet": rng.randint(20000, 80000),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"cell": rng.choice([0.1, 0.2, 0.5]), "years": rng.choice([60, 70, 80])}
