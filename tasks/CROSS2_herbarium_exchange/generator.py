from generators.primitives import SeededRandom

RULES = {
    "current_name": ["latest", "latest_by_specialist", "flagged"],
    "collectors": ["all", "first_et_al", "two_then_et_al"],
    "height": ["midpoint", "lowest", "points_only"],
    "sensitive": ["withheld", "coarsened", "sheet_withheld"],
    "renamed": ["overwrite", "append", "suggest"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    word = rng.words(1)[0]
    return {"garden": word.title(), "code": word[:3].upper(), "curator": rng.names(1)[0]}
