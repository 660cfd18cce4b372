from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "gap": ["shifted", "at_the_jump", "skipped"],
    "overlap": ["first", "second", "both"],
    "every": ["elapsed", "wall_slots", "winter_time"],
    "lead": ["elapsed", "wall", "earlier"],
    "short_month": ["last_day", "skipped", "next_first"],
    "missed": ["latest", "all", "recent"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "bakery": f"{rng.words(1)[0].title()} Mill Bakery",
        "baker": rng.names(1)[0],
        "zone": rng.choice(["Europe/Berlin", "Europe/Madrid", "Europe/Oslo", "Europe/Prague"]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"stale_minutes": rng.choice([75, 90, 100])}
