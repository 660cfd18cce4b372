from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "out_of_turn": ["raise", "ignore", "note"],
    "last_double": ["annulled", "two_clear", "first_scorer"],
    "cards": ["every_later", "every_second", "per_period"],
    "level": ["overtime", "draw", "fewer_cards"],
    "passivity": ["halt", "point_each", "next_period"],
    "annul": ["score_only", "with_clock", "reopens"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "league": f"{rng.words(1)[0].title()} County Épée League",
        "referee": rng.names(1)[0],
        "lockout": rng.choice([40, 45, 50]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"passive_seconds": rng.choice([40, 45, 50, 60])}
