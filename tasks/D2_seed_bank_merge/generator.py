from generators.primitives import SeededRandom

RULES = {
    "survivor": ["oldest", "most_seeds", "home_bank"],
    "locality": ["survivor_first", "longest", "last_edited"],
    "position": ["survivor_first", "most_precise", "last_edited"],
    "germination": ["latest", "lowest", "largest_sample"],
    "terms": ["strictest", "survivors", "not_merged"],
    "stock": ["sum", "largest", "sum_of_banks"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    garden, *banks = rng.words(4)
    return {
        "garden": f"{garden.title()} Vale Seed Bank",
        "banks": banks,
        "curator": rng.names(1)[0],
        "number": rng.randint(200, 900),
    }
