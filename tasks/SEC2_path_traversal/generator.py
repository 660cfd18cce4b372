from generators.primitives import SeededRandom

RULES = {
    "escape": ["reject", "skip", "quarantine"],
    "backslash": ["separator", "skip", "underscore"],
    "links": ["skip", "copy", "reject"],
    "collision": ["last_wins", "first_wins", "numbered"],
    "modes": ["plain", "owner_exec", "scripts_only"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "theatre": f"The {rng.words(1)[0].title()} Playhouse",
        "operator": rng.names(1)[0],
        "max_mb": rng.randrange(200, 900, 50),
    }
