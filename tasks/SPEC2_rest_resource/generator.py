from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "unknown": ["ignore", "refuse", "warn"],
    "cooling": ["none", "always", "after_hot"],
    "repeat": ["conflict", "existing", "per_potter"],
    "null": ["clear", "ignore", "default"],
    "precondition": ["optional", "always", "when_moving"],
    "delete": ["remove", "gone", "cancelled"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "studio": f"{rng.words(1)[0].title()} Yard Pottery",
        "potter": rng.names(1)[0],
        "litres": rng.randrange(60, 200, 10),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"hot": rng.choice([1100, 1150, 1200])}
