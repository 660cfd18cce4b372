from generators.primitives import SeededRandom

RULES = {
    "even_rows": ["as_drawn", "reversed", "wrong_side"],
    "short_rows": ["pad_right", "pad_left", "centre"],
    "lost_colour": ["first", "last", "wrap"],
    "extras": ["drop", "keep", "prefixed"],
    "newer": ["refuse", "read_only", "min_reader"],
    "cables": ["refuse", "knit", "ribbed"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "app": rng.words(1)[0].title() + "Knit",
        "designer": rng.names(1)[0],
        "yarn": "#" + rng.token(6),
    }
