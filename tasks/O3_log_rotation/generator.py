from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "due": ["size", "size_or_age", "size_or_lines"],
    "held_open": ["truncate", "reopen", "skip"],
    "compress": ["all", "all_but_newest", "large_only"],
    "overflow": ["delete", "attic", "delete_if_sent"],
    "fresh": ["empty", "header", "last_line"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "station": f"{rng.words(1)[0].title()} Crater",
        "code": rng.token(4, "ABCDEFGHKLMNPRSTVW"),
        "tech": rng.names(1)[0],
        "max_kb": rng.choice([256, 512, 1024]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"days": rng.randint(3, 9), "lines": rng.choice([200, 250, 300])}
