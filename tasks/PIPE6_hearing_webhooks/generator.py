from generators.primitives import SeededRandom

RULES = {
    "accepted": ["any_2xx", "not_202", "also_409"],
    "backlog": ["every_event", "latest_only", "listed_and_latest"],
    "redirect": ["failure", "follow", "follow_and_keep"],
    "gone": ["disable_and_drop", "disable_and_keep", "drop_event"],
    "rotation": ["both", "new_only", "old_until_end"],
    "restricted": ["withheld", "redacted", "cleared_only"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    district, *firms = rng.words(3)
    return {
        "court": f"{district.title()} District Court",
        "firms": firms,
        "clerk": rng.names(1)[0],
        "case": rng.randint(100, 999),
    }
