from generators.primitives import SeededRandom

RULES = {
    "gap": ["other", "fallback", "nearest"],
    "zero": ["ordinary", "zero_form", "none_key"],
    "fraction": ["other", "whole_part", "rounded_up"],
    "negative": ["absolute", "other", "refuse"],
    "range": ["end", "start", "other"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "line": f"{rng.words(1)[0].title()} Sound Ferries",
        "purser": rng.names(1)[0],
        "pier": rng.words(1)[0].title(),
    }
