from generators.primitives import SeededRandom

RULES = {
    "case": ["distinct", "folded", "first_spelling"],
    "second_put": ["replace", "refuse", "merge_tags"],
    "order": ["by_name", "oldest_first", "natural"],
    "prefix": ["characters", "folder_tree", "folder_only"],
    "move": ["refuse", "overwrite", "suffix"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"archive": f"{rng.words(1)[0].title()} Sound Archive", "archivist": rng.names(1)[0]}
