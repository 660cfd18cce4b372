from generators.primitives import SeededRandom

RULES = {
    "denial": ["forbidden", "not_found", "by_district"],
    "mentor": ["reads", "reads_and_records", "since_pairing"],
    "inspector": ["district", "diseased", "bordering"],
    "fixed_fields": ["ignore", "refuse", "unless_same"],
    "batch": ["omit", "null", "refuse"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "club": f"{rng.words(1)[0].title()} Vale Beekeepers",
        "members": rng.names(2),
        "batch_limit": rng.choice([20, 25, 50]),
    }
