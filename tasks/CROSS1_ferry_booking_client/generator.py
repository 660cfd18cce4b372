from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "length": ["up", "nearest", "down", "up_to_half_metre"],
    "trailer": ["own_unit", "added", "added_with_hitch"],
    "age_on": ["sailing_day", "booking_day", "new_year", "year_end"],
    "waitlist": ["withdraw", "pending", "islanders_only"],
    "retired": ["cancelled", "hidden", "full"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "isle": f"{rng.words(1)[0].title()}say",
        "clerk": rng.names(1)[0],
        "page_size": rng.randint(2, 4),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"adult_age": rng.choice([15, 16, 17]), "hitch_cm": rng.choice([100, 200])}
