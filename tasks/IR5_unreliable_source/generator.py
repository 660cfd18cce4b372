from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {  # The one account that can be trusted on each point.
    "takeoff": ["observer", "pilot", "crew"],
    "height_m": ["pilot", "observer", "crew"],
    "distance_km": ["crew", "observer", "pilot"],
    "ballast_kg": ["pilot", "crew", "observer"],
}
SOURCES = ["pilot", "observer", "crew"]


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"balloon": rng.words(1)[0].title(), "pilot": rng.names(1)[0]}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    figures: dict[str, list[object]] = {
        "takeoff": [f"05:{minute}" for minute in rng.sample(range(10, 60, 4), 3)],
        "height_m": [*rng.sample(range(4100, 5600, 30), 3)],
        "distance_km": [*rng.sample(range(610, 790, 7), 3)],
        "ballast_kg": [*rng.sample(range(150, 330, 15), 3)],
    }
    numbers = iter(rng.sample(range(1, 13), 12))
    return {
        "said": {fact: dict(zip(SOURCES, row, strict=True)) for fact, row in figures.items()},
        "note": {fact: {source: next(numbers) for source in SOURCES} for fact in figures},
    }
