from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "scope": ["farm", "farm_and_turnout", "farm_and_handset"],
    "changed": ["reject", "replay", "reject_unless_note"],
    "in_flight": ["conflict", "accepted", "wait"],
    "refusal": ["remembered", "forgotten", "final_only"],
    "unknown": ["resend", "ask_first", "freeze"],
    "expiry": ["from_first", "sliding", "end_of_day"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "district": f"{rng.words(1)[0].title()} Flats Irrigation District",
        "rider": rng.names(1)[0],
        "latency": rng.choice([15, 20, 30, 40]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"hours": rng.choice([6, 8, 10])}
