from generators.primitives import SeededRandom

RULES = {
    "drift": ["whole_step", "shared_out", "nearer_step"],
    "tie": ["by_source", "cause_first", "gravest_first"],
    "repeats": ["counted", "first_and_last", "info_only"],
    "detail": ["joined", "first_line", "errors_only"],
    "context": ["none", "last_line", "last_trouble"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "railway": f"{rng.words(1)[0].title()} Cliff Railway",
        "inspector": rng.names(1)[0],
        "day": str(rng.day()),
        "car": rng.choice("ABCD"),
    }
