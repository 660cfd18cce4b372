from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "down_after": ["streak", "window", "duration"],
    "stale": ["down", "trusted", "one_failure"],
    "quorum": ["any", "majority", "first_or_all_others"],
    "optional": ["degraded", "ignored", "two_are_fatal"],
    "liveness": ["stalled", "stalled_on_air", "stalled_with_supplies"],
    "draining": ["at_once", "after_item", "after_handover"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    station = rng.words(1)[0]
    return {
        "station": f"Radio {station.title()}",
        "host": f"{station}.test",
        "engineer": rng.names(1)[0],
        "port": rng.randint(8100, 8900),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"stale_s": rng.choice([120, 150, 180]), "stall_s": rng.choice([8, 12, 15])}
