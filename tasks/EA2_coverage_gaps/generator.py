from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "gust": ["at_once", "two_in_a_row", "two_of_three"],
    "restart": ["by_itself", "on_reset", "reset_after_wait"],
    "dropout": ["stop", "slow", "hold"],
    "crosswind": ["add", "half_again", "double"],
    "icing": ["always_slow", "halved", "no_slow"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "lift": f"{rng.words(1)[0].title()} Ridge gondola",
        "assessor": rng.names(1)[0],
        "slow_at": rng.randrange(40, 53, 2),
        "stop_at": rng.randrange(70, 91, 2),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"wait": rng.randint(3, 5), "margin": rng.randint(5, 9)}
