from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "dimming": ["linear", "square", "never_dark"],
    "azimuth": ["from_north", "from_south", "anticlockwise"],
    "coalesce": ["never", "in_place", "to_back"],
    "halt": ["flush_all", "flush_motion", "overtake"],
    "busy": ["retry_same", "requeue", "fail"],
    "silence": ["resend", "give_up", "drop_all"],
    "alarms": ["every_report", "changes", "raises_only"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    town, maker = rng.words(2)
    return {
        "venue": f"{town.title()} Planetarium",
        "maker": f"{maker.title()} Optik",
        "presenter": rng.names(1)[0],
        "reply_ms": rng.randrange(300, 801, 50),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"tries": rng.randint(2, 4)}
