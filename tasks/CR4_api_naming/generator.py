from generators.primitives import SeededRandom

RULES = {
    "getters": ["get_prefix", "bare_noun", "compute_prefix"],
    "predicates": ["is_prefix", "has_prefix", "check_suffix"],
    "units": ["short_suffix", "long_suffix", "in_suffix"],
    "old_names": ["warn_once", "removed", "throw"],
    "constants": ["upper_snake", "pascal", "grouped"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "library": rng.words(1)[0] + "-kiln",
        "author": rng.names(1)[0],
        "ambient": rng.randint(15, 24),
    }
