from generators.primitives import SeededRandom

RULES = {
    "update_body": ["whole_row", "changed_only", "old_and_new"],
    "renumbering": ["delete_insert", "rename", "refused"],
    "withdrawal": ["update", "delete", "own_op"],
    "inspection": ["silent", "touch", "first_of_year"],
    "from_hq": ["skipped", "marked", "deletes_only"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    port, *shoals = rng.words(4)
    return {
        "authority": f"{port.title()} Sound Conservancy",
        "shoals": shoals,
        "first": rng.randint(1100, 8800),
        "pilot": rng.names(1)[0],
    }
