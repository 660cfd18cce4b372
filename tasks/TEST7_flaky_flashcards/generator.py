from generators.primitives import SeededRandom

RULES = {
    "turnover": [0, 3, 4, 5],
    "jitter": ["either_way", "later_only", "earlier_only"],
    "lapse": ["one_day", "half", "quarter"],
    "queue": ["most_overdue", "shortest_interval", "most_lapses"],
    "late": ["ignored", "full", "half"],
}
WRONG_TESTS = ["quarantine/test_scheduler.py"]


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "app": f"{rng.words(1)[0].title()} Cards",
        "language": rng.choice(["Manx", "Cornish", "Ladin", "Sorbian"]),
        "maintainer": rng.names(1)[0],
    }
