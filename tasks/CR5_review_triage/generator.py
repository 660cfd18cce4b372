from generators.primitives import SeededRandom

RULES = {
    "nits": ["apply", "decline", "owners_only"],
    "scope": ["defer", "apply", "decline"],
    "breaking": ["decline", "defer", "apply"],
    "conflict": ["owner", "later", "seconded"],
    "unproven": ["apply", "defer", "decline"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "people": rng.names(3),
        "numbers": rng.sample(range(101, 199), 10),
        "club": f"{rng.words(1)[0].title()} Homing Society",
    }
