from generators.primitives import SeededRandom

RULES = {
    "order": ["reverse", "flags_first", "by_kind"],
    "in_doubt": ["undo", "look", "leave"],
    "drift": ["leave", "overwrite", "flags_only"],
    "schema": ["all", "keep_additive", "keep_used"],
    "barrier": ["stop", "refuse", "hold_service"],
    "withdrawn": ["older_build", "stay", "park"],
    "failure": ["stop", "carry_on", "retry"],
    "created": ["delete", "default", "keep"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "city": f"{rng.words(1)[0].title()}haven",
        "lead": rng.names(1)[0],
        "release": f"r{rng.randint(200, 899)}",
        "build": rng.randint(40, 90),
    }
