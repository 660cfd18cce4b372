from generators.primitives import SeededRandom

RULES = {
    "ties": ["registered", "name", "priority"],
    "absent": ["ignore", "error", "disable"],
    "twice": ["error", "replace", "keep_first"],
    "against_phase": ["error", "phase_wins", "moves"],
    "cycle": ["error", "disable", "unconstrained"],
    "setup": ["abort", "skip", "skip_followers"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "product": rng.words(1)[0].title() + "Subs",
        "editor": rng.names(1)[0],
        "width": rng.choice([32, 37, 40, 42]),
    }
