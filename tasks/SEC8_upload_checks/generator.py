from generators.primitives import SeededRandom

RULES = {
    "extension": ["last_any_case", "one_dot", "also_w4v"],
    "odd_characters": ["underscore", "drop", "refuse"],
    "trailing": ["refuse", "trim", "trim_padding"],
    "foreign_chunks": ["skip", "listed", "after_data"],
    "cut_short": ["refuse", "salvage", "salvage_half"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "survey": f"{rng.words(1)[0].title()} Valley Bat Survey",
        "ecologist": rng.names(1)[0],
        "lowest_rate": rng.choice([192000, 250000, 256000]),
    }
