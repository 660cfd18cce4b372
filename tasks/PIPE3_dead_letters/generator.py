from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "backoff": ["doubling", "linear", "steady"],
    "attempts": [5, 4, 6],
    "busy": ["counts", "free", "longer_wait"],
    "unreadable": ["dead_letter", "discard", "quarantine"],
    "followers": ["carry_on", "die_too", "stay_queued"],
    "expired": ["dead_letter", "one_try", "mark_late"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "service": f"{rng.words(1)[0].title()} Braille Press",
        "operator": rng.names(1)[0],
        "job": rng.randint(1000, 9000),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"base": rng.choice([20, 30, 45, 90])}
