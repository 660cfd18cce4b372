from generators.primitives import SeededRandom

RULES = {
    "no_shelf": ["unknown", "first", "last"],
    "retired": ["as_written", "same_shelf", "last_shelf"],
    "unreadable": ["unknown", "sorting", "family"],
    "write_back": ["plain", "padded", "spaced"],
    "conflict": ["columns", "text", "refuse"],
    "archive": ["all", "unreadable", "types"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "herbarium": f"{rng.words(1)[0].title()} Valley Herbarium",
        "curator": rng.names(1)[0],
        "prefix": rng.token(3, "BCDHKLMP"),
    }
