from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "timestamp": ["earliest_gateway", "strongest_gateway", "network"],
    "tare": ["signed", "clamped", "omitted"],
    "dead_probe": ["omitted", "null", "fault_record"],
    "unknown_channel": ["skip", "stop", "refuse"],
    "battery": ["volts", "percent", "only_low"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    coop, yard = rng.words(2)
    return {
        "coop": f"{coop.title()} Beekeepers",
        "yard": yard,
        "eui": rng.token(16),
        "keeper": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"low_mv": rng.choice([3200, 3300, 3400])}
