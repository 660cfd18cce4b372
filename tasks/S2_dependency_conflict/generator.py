from generators.primitives import SeededRandom

RULES = {
    "bare_length": ["metres", "header", "previous"],
    "mil": ["nato", "soviet", "swedish"],
    "past_north": ["wrap", "only_exact", "refuse"],
    "bad_line": ["skip_line", "skip_trip", "stop"],
    "rounding": ["half_even", "half_up", "down"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "cave": f"{rng.words(1)[0].title()} Pot",
        "surveyor": rng.names(1)[0],
        "tape": rng.randint(6, 28),
    }
