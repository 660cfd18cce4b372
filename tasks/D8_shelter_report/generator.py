from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "transfers": ["live", "left_out", "partners_only"],
    "returns": ["both_count", "adoption_undone", "both_undone"],
    "stay": ["nights", "days_inclusive", "less_foster"],
    "vet_month": ["treated", "left", "arrived"],
    "quiet_months": ["omitted", "between", "whole_year"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "shelter": f"{rng.words(1)[0].title()} Lane Animal Shelter",
        "pets": rng.words(5),
        "trustee": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"trial_days": rng.choice([14, 21, 28])}
