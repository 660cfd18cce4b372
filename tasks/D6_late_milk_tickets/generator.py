from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "winner": ["last_edited", "last_received", "office_first"],
    "void": ["final", "reinstated", "only_if_known"],
    "paid_day": ["restated", "adjust_on_run_day", "adjust_on_first_open_day"],
    "stale": ["accepted", "parked", "parked_unless_office"],
    "future": ["as_stated", "day_received", "parked"],
    "emptied": ["deleted", "zero", "zero_if_collected"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    dairy, *farms = rng.words(4)
    return {
        "dairy": f"{dairy.title()}dale Dairy",
        "farms": farms,
        "ticket": rng.randint(5000, 9000),
        "price": rng.randint(38, 52),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"max_age": rng.choice([21, 30, 45])}
