from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "starts": ["answered", "alarm", "confirmed"],
    "stops": ["arrived", "released", "key_switch"],
    "waits": ["all_deducted", "no_access_only", "capped"],
    "relogged": ["one_call", "first_missed", "first_dropped"],
    "cancelled": ["left_out", "left_out_if_early", "clock_stops"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    firm, landlord = rng.words(2)
    return {
        "firm": f"{firm.title()} Lifts",
        "landlord": f"{landlord.title()} Housing",
        "manager": rng.names(1)[0],
        "engineers": rng.names(3),
        "target": rng.choice([40, 45, 50, 60]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"wait_cap": rng.randint(8, 14)}
