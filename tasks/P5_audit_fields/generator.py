from generators.primitives import SeededRandom

RULES = {
    "actor": ["operator", "member", "both"],
    "phone": ["in_full", "last_three", "fact_only"],
    "exempt": ["nothing", "weight", "weight_and_remarks"],
    "removal": ["one_entry", "refused", "each_field"],
    "revision": ["each_update", "each_field", "pedigree_only"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    breed, ram, ewe, lamb = rng.words(4)
    return {
        "society": f"{breed.title()} Fell Sheep Society",
        "sheep": [ram.title(), ewe.title(), lamb.title()],
        "people": rng.names(3),
        "flock": rng.randint(100, 899),
    }
