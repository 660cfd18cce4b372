from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "reach": ["all_below", "one_level", "read_further"],
    "bars": ["always_win", "nearest_wins", "that_unit_only"],
    "leavers": ["nothing", "read_for_ever", "write_up"],
    "remains": ["inducted", "named_only", "read_only"],
    "cover": ["everything", "no_sign_off", "where_known"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"dig": f"{rng.words(1)[0].title()} Fen", "people": rng.names(5)}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"write_up_days": rng.choice([21, 28, 42, 60])}
