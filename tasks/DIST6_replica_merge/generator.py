from generators.primitives import SeededRandom

RULES = {
    "scalar": ["latest", "senior", "earliest"],
    "tags": ["add_wins", "remove_wins", "latest"],
    "tally": ["sum", "highest", "sum_per_team"],
    "removal": ["edit_wins", "removal_wins", "creator_decides"],
    "stage": ["furthest", "failure_sticks", "least_far"],
    "notes": ["by_time", "by_device", "newest_first"],
    "forget": ["all_devices", "base_has", "active_devices"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "island": f"{rng.words(1)[0].title()} Skerry",
        "warden": rng.names(1)[0],
        "batch": rng.choice([20, 25, 40, 50]),
    }
