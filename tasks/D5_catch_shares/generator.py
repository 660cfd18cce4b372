from generators.primitives import SeededRandom

RULES = {
    "rate_day": ["sold", "landed", "settled"],
    "round_at": ["lot", "note", "trip"],
    "halves": ["half_up", "half_even", "down"],
    "odd_cents": ["largest_remainder", "skipper", "boat"],
    "loss": ["boat_bears", "carried", "half_carried"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "boat": f"{rng.words(1)[0].title()} Dawn",
        "crew": rng.names(4),
        "trip": rng.randint(12, 80),
    }
