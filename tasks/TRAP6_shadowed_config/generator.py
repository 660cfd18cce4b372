from generators.primitives import SeededRandom

RULES = {
    "repeats": ["last", "first", "first_paragraph"],
    "read_files": ["conf_only", "all_but_backups", "numbered"],
    "file_order": ["last_by_name", "first_by_name", "last_by_number"],
    "kiln_file": ["on_top", "under_dropins", "under_everything"],
    "new_keys": ["main", "kiln", "local"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    studio, big, small = rng.words(3)
    return {
        "studio": f"{studio.title()} Yard Glassworks",
        "big": big,
        "small": small,
        "technician": rng.names(1)[0],
        "soak": rng.randrange(470, 521, 2),
    }
