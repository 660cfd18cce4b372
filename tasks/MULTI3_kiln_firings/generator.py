from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "zones": ["mean", "median", "coolest"],
    "broken": ["use_the_rest", "drop_reading", "repeat_last"],
    "twice": ["last", "first", "hotter"],
    "soak": ["total", "longest_run", "first_to_last"],
    "ramp": ["heating", "either_way", "below_quartz"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"studio": f"{rng.words(1)[0].title()} Yard Ceramics", "potter": rng.names(1)[0]}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"band": rng.choice([8, 10, 12, 15])}
