from generators.primitives import SeededRandom

RULES = {
    "quorum": ["all", "majority", "online"],
    "order": ["by_id", "oldest_key", "sensitive"],
    "depth": ["rewrap", "fresh", "if_exposed"],
    "hold": ["moved", "left", "preserved"],
    "expired": ["moved", "deleted", "abandoned"],
    "unreadable": ["skip", "halt", "quarantine"],
    "backups": ["wait", "ignore", "escrow"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "service": f"{rng.words(1)[0].title()} House Counselling",
        "officer": rng.names(1)[0],
        "offices": rng.words(3),
    }
