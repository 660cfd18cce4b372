from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "order": ["as_listed", "checkers_first", "by_ring"],
    "failure": ["roll_back", "carry_on", "halt"],
    "frozen": ["skip", "refuse", "checkers_only"],
    "overlap": ["fixed", "slowest_poll", "next_service_day"],
    "pruning": ["expired", "keep_three", "blank"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "network": f"{rng.words(1)[0].title()} Tramways",
        "engineer": rng.names(1)[0],
        "stop": rng.words(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"hours": rng.choice([2, 6, 12])}
