from generators.primitives import SeededRandom

RULES = {
    "absent": ["none", "lookup_error", "default_argument"],
    "collections": ["list", "tuple", "iterator"],
    "options": ["booleans", "all_defaults", "after_first"],
    "edits": ["return_new", "in_place_none", "in_place_count"],
    "errors": ["value_error", "package_error", "field_error"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "guild": f"{rng.words(1)[0].title()} Guild of Ringers",
        "tower": f"St {rng.names(1)[0]}",
        "author": rng.names(1)[0],
    }
