from generators.primitives import SeededRandom

RULES = {
    "duplicates": ["merge_oldest", "merge_inspected", "suffix"],
    "untagged": ["null", "by_id", "by_street"],
    "inches": ["nearest", "down", "nearest_five"],
    "unreadable": ["null", "note", "last_inspection"],
    "no_ward": ["unassigned", "majority", "nearest_id"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "town": f"{rng.words(1)[0].title()}bury",
        "people": rng.names(2),
        "interval": rng.choice([3, 4, 5]),
    }
