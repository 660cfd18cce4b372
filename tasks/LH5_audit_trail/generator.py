from generators.primitives import SeededRandom

RULES = {
    "notes": ["logged", "unlogged", "once_approved"],
    "nobody": ["unknown", "refuse", "analyst"],
    "baseline": ["now", "measured", "received"],
    "drafts": ["shown", "hidden", "blank"],
    "undo": ["overwrite", "only_latest", "untouched_fields"],
    "prune": ["last", "first_and_last", "spare_breaches"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "utility": f"{rng.words(1)[0].title()}dale Water",
        "staff": [name.lower() for name in rng.names(3)],
    }
