from generators.primitives import SeededRandom

RULES = {
    "unit": ["code_points", "utf8_bytes", "utf16_units"],
    "cut": ["space", "anywhere", "space_or_hyphen"],
    "newlines": ["space", "slash", "kept"],
    "overflow": ["refuse", "keep_head", "keep_ends"],
    "tags": ["of_total", "countdown", "letters"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    word = rng.words(1)[0]
    return {
        "vendor": f"{word.title()}link",
        "module": f"example.com/{word}link/pager",
        "coordinator": rng.names(1)[0],
    }
