from generators.primitives import SeededRandom

RULES = {
    "bare": ["prefix", "exact", "at_least"],
    "span": ["through_prefix", "inclusive", "exclusive"],
    "letter": ["before", "after", "same"],
    "binding": ["and_first", "or_first", "left_to_right"],
    "choice": ["highest", "lowest", "stay"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "club": f"{rng.words(1)[0].title()} Junction",
        "member": rng.names(1)[0],
        "major": rng.randint(3, 8),
    }
