from generators.primitives import SeededRandom

RULES = {
    "change": ["size_or_time", "content", "newer"],
    "removed": ["delete", "keep", "attic"],
    "edited_here": ["overwrite", "leave", "keep_both"],
    "locked": ["that_file", "its_folder", "whole_run"],
    "empty": ["copy", "never", "not_over_sound"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "archive": f"{rng.words(1)[0].title()} Sound Archive",
        "engineer": rng.names(1)[0],
        "reel": rng.randint(100, 999),
    }
