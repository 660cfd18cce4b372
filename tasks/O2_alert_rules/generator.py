from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "in_a_gap": ["restart", "carry_on", "not_counted"],
    "resolve": ["first_good", "two_good", "margin"],
    "feeding": ["muted", "only_oxygen", "reset"],
    "pump_down": ["separate", "hides_all", "hides_new"],
    "reminder": ["fixed", "doubling", "once"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "farm": f"{rng.words(1)[0].title()} Springs Hatchery",
        "manager": rng.names(1)[0],
        "oxygen": rng.choice([6.0, 6.5, 7.0]),
        "temp": rng.choice([14, 15, 16]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"remind": rng.choice([20, 25, 30]), "mute": rng.choice([10, 12, 15])}
