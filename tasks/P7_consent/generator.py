from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "silence": ["no", "reading_room", "implied"],
    "conflict": ["last_signed", "last_received", "no_is_final"],
    "kin": ["take_over", "restrict_only", "no_say"],
    "minors": ["until_replaced", "lapses", "child_agrees_too"],
    "cut": ["own_turns", "with_margin", "whole_topic"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {"archive": f"{rng.words(1)[0].title()} Colliery Voices", "people": rng.names(4)}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"margin": rng.randint(2, 6), "adult": rng.choice([16, 18])}
