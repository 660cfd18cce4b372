from generators.primitives import SeededRandom

RULES = {
    "unmatched": ["everything", "nothing", "smoke"],
    "downstream": ["all", "one_step", "tests_only"],
    "cached": ["restored", "except_on_main", "rebuilt"],
    "renames": ["both", "new_path", "old_if_unedited"],
    "hardware": ["main_only", "labelled", "unless_draft"],
    "order": ["alphabetical", "longest_first", "critical_path"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    product, *boards = rng.words(3)
    return {
        "product": f"{product.title()} heat pump",
        "boards": boards,
        "engineer": rng.names(1)[0],
        "minutes": rng.randint(6, 14),
    }
