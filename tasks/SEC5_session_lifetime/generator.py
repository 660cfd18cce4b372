from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "activity": ["every_request", "not_sync", "writes_only"],
    "absolute": ["from_sign_in", "from_last_password", "close_of_poll"],
    "crowding": ["oldest", "idlest", "refuse"],
    "password_change": ["keep_current", "end_all", "keep_device"],
    "old_token": ["dead", "brief_clerk", "trips_alarm"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "county": f"{rng.words(1)[0].title()} County",
        "officer": rng.names(1)[0],
        "station": rng.randint(10, 99),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {
        "idle": rng.choice([10, 12, 15]),
        "hours": rng.choice([4, 5, 6]),
        "most": rng.choice([2, 3]),
    }
