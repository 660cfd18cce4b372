from generators.primitives import SeededRandom

RULES = {
    "often": ["always", "per_name", "per_line"],
    "category": ["plain", "escalating", "pending_first"],
    "both": ["error", "new_wins", "if_equal"],
    "overdue": ["removed", "still_works", "major_only"],
    "internal": ["warn", "silent", "blame_caller"],
    "strict": ["raises", "due_soon", "per_name"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "maintainer": rng.names(1)[0],
        "series": rng.randint(2, 6),
        "farm": f"{rng.words(1)[0].title()} Field",
    }
