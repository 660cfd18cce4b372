from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "breaks": ["unpaid", "short_paid", "first_paid"],
    "overtime": ["each_started", "after_grace", "second_call"],
    "doubling": ["flat_each", "tapering", "by_family"],
    "night": ["minutes", "whole_if_any", "whole_if_most"],
    "stacking": ["added", "compounded", "highest"],
    "cancelled": ["sliding", "working_days", "unless_rebooked"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "studio": f"{rng.words(1)[0].title()} Lane Studios",
        "fixer": rng.names(1)[0],
        "call_fee": rng.randrange(12000, 24001, 2400),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"night_from": rng.choice([20, 21, 22])}
