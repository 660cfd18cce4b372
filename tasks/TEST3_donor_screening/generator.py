from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "last_day": ["eve_of_birthday", "birthday", "end_of_year"],
    "after_platelets": ["full_wait", "half_wait", "fortnight"],
    "year": ["rolling", "calendar", "from_april"],
    "second_test": ["latest", "best", "mean"],
    "short_month": ["last_day", "first_of_next", "spill_over"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    county, vendor = rng.words(2)
    return {"county": f"{county.title()}shire", "vendor": f"{vendor.title()} Medical"}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {
        "age": rng.choice([66, 68, 70]),
        "wait": rng.choice([56, 60, 64]),
        "least_hb": rng.choice([125, 130, 135]),
    }
