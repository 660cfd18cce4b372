from generators.primitives import SeededRandom

RULES = {
    "order": ["oldest_first", "newest_first", "smallest_first"],
    "between": ["previous", "next", "interpolated"],
    "before_first": ["first_survey", "unlevelled", "zero"],
    "manual": ["kept", "shifted", "recomputed"],
    "damaged": ["skip_day", "skip_gauge", "drop_line"],
    "resurvey": ["carry_on", "redo_gauge", "refuse"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "estuary": f"{rng.words(1)[0].title()} Firth",
        "surveyor": rng.names(1)[0],
        "gauges": rng.words(2),
    }
