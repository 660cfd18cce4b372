from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "arrivals": ["refused", "saved", "saved_at_first"],
    "waiting": ["none_start", "in_order", "any_that_fit"],
    "overrun": ["at_deadline", "next_pass", "last_pass"],
    "second_signal": ["now", "ignored", "halves"],
    "fan": ["full", "until_deadline", "double_after_stop"],
    "exit_code": ["zero", "interrupted", "saved"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "shop": f"{rng.words(1)[0].title()} Yard Makerspace",
        "steward": rng.names(1)[0],
        "grace": rng.choice([80, 100, 120]),
        "run_on": rng.choice([15, 20, 25]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"first_seconds": rng.choice([5, 8, 10])}
