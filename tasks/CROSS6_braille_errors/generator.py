from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "position": ["line_and_column", "character", "paragraph_and_word"],
    "cause": ["outermost", "innermost", "callers_first"],
    "faults": ["first", "longest_wait", "callers_first"],
    "wait": ["seconds_up", "minutes_up", "padded"],
    "lost_reply": ["timeout", "accepted", "look_up"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "charity": f"{rng.words(1)[0].title()} House Braille Service",
        "transcriber": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"margin": rng.choice([15, 20, 30])}
