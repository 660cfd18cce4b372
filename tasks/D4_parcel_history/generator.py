from generators.primitives import SeededRandom

RULES = {
    "valid_to": ["successor_day", "day_before", "day_before_9999"],
    "overwritten": ["name", "name_and_grower", "name_and_area"],
    "missing": ["close", "keep", "withdrawn_version"],
    "duplicates": ["last_line", "first_line", "neither"],
    "blank_variety": ["is_a_value", "carried", "unknown"],
    "backdated": ["refused", "from_load_day", "corrects"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    valley, *parcels = rng.words(5)
    return {
        "board": f"{valley.title()} Valley Wine Board",
        "parcels": parcels,
        "growers": rng.names(3),
        "first": rng.randint(110, 880),
    }
