from generators.primitives import SeededRandom

RULES = {
    "late": ["none", "security", "fixes"],
    "held": ["alone", "dependents", "dependencies"],
    "reverted": ["cancel", "both", "quiet"],
    "zero": ["minor", "shifted", "graduate"],
    "ripple": ["out_of_range", "always", "breaking"],
    "group": ["same_version", "same_level", "together"],
    "failure": ["stop", "independent", "withdraw"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "project": rng.words(1)[0].title() + "Dots",
        "people": rng.names(3),
        "minor": rng.randint(9, 14),
    }
