from generators.primitives import SeededRandom

RULES = {
    "twice": ["last", "highest", "error"],
    "parents": ["later", "earlier", "highest"],
    "relative": ["points", "scale", "headroom"],
    "backwards": ["error", "swapped", "wraps"],
    "groups": ["at_use", "final", "extends"],
    "fade": ["default", "inherited", "previous"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "theatre": f"The {rng.words(1)[0].title()} Playhouse",
        "designer": rng.names(1)[0],
        "channels": rng.choice([24, 36, 48, 60]),
        "default_fade": rng.choice([2, 3, 4]),
    }
