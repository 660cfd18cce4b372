from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "late_days": ["calendar", "open", "weekdays"],
    "grace": ["none", "everyone", "clean_record"],
    "cap": ["value", "half_value", "value_less_deposit"],
    "drop_box": ["day_found", "last_open_day", "next_open_day"],
    "next_holder": ["first_come", "supporters_first", "fewest_loans"],
    "debtor_hold": ["served", "skipped", "cancelled"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "library": f"{rng.words(1)[0].title()} Street Tool Library",
        "loan_days": rng.choice([7, 10, 14, 21]),
        "closed_weekdays": [rng.randint(0, 3), 6],
        "member": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"grace_days": rng.randint(1, 3), "debt_limit": rng.randrange(1500, 4001, 250)}
