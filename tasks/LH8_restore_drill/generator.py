from generators.primitives import SeededRandom

RULES = {
    "eligible": ["finished", "started", "first_after"],
    "strays": ["ignored", "restored", "spoil"],
    "damage": ["older", "mirror", "partial"],
    "occupied": ["refuse", "wipe", "overlay"],
    "deleted": ["removed", "kept", "attic"],
    "exposure": ["finished", "started", "full"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "station": f"Radio {rng.words(1)[0].title()}",
        "engineer": rng.names(1)[0],
        "keep": rng.randint(3, 9),
    }
