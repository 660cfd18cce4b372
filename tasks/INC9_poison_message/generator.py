from generators.primitives import SeededRandom

RULES = {
    "hopeless": ["unreadable", "also_too_large", "same_twice"],
    "crash": ["like_a_failure", "second", "first"],
    "folder": ["waits", "free", "waits_even_for_dead"],
    "outage": ["that_sheet", "whole_queue", "counts_late"],
    "twin": ["tried", "buried", "dropped"],
    "revive": ["fresh", "last_chance", "at_the_back"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "herbarium": f"{rng.words(1)[0].title()} College Herbarium",
        "keeper": rng.names(1)[0],
        "tries": rng.choice([4, 5, 6]),
        "retry_s": rng.choice([60, 120, 300]),
    }
