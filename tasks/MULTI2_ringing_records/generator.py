from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "ring": ["joined", "zero_padded", "dotted"],
    "fine_weight": ["half_up", "cut", "refuse"],
    "odd_wing": ["error", "warning", "warning_if_remeasured"],
    "chicks": ["same_as_adults", "wing_optional", "wing_forbidden"],
    "late": ["after_days", "after_next_month", "after_january"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"site": f"{rng.words(1)[0].title()} Point", "warden": rng.names(1)[0]}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"late_days": rng.choice([7, 10, 14, 21])}
