from generators.primitives import SeededRandom

RULES = {
    "comma": ["thousands", "by_delimiter", "problem"],
    "below_limit": ["half", "zero", "blank"],
    "slashed_date": ["day_first", "month_first", "from_file"],
    "no_field": ["fill_down", "marks_only", "from_sample"],
    "short_row": ["problem", "padded", "one_missing"],
    "retest": ["last_row", "latest_date", "mean"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    group, *fields = rng.words(4)
    return {
        "group": f"{group.title()} Fen Growers",
        "fields": [field.title() for field in fields],
        "adviser": rng.names(1)[0],
        "sample": rng.randint(10, 80),
    }
