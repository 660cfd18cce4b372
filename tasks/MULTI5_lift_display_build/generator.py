from generators.primitives import SeededRandom

RULES = {
    "gaps": ["parent_then_english", "english", "key"],
    "drafts": ["left_out", "shipped", "shipped_unless_safety"],
    "glyphs": ["question_mark", "base_letter", "stop_build"],
    "too_wide": ["cut", "cut_with_dot", "drop_vowels"],
    "basement": ["minus", "b_prefix", "ground_is_one"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "maker": f"{rng.words(1)[0].title()} Lifts",
        "fitter": rng.names(1)[0],
        "width": rng.choice([14, 16, 18, 20]),
    }
