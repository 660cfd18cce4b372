from generators.primitives import SeededRandom

RULES = {
    "between": ["strictest", "most_local", "newest"],
    "within": ["named_use", "later_issued", "lower_cap"],
    "variance": ["any_order", "own_issuer", "issuer_and_below"],
    "emergency": ["displaces_all", "only_tightens", "voids_variances"],
    "lapse": ["last_day_counts", "ends_that_morning", "until_sunday"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    river, district, other = rng.words(3)
    return {
        "river": river,
        "district": district,
        "other": other,
        "clerk": rng.names(1)[0],
        "headgate": rng.randint(10, 89),
    }
