from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "query": ["sorted_pairs", "as_sent", "sorted_names"],
    "empty_body": ["hash", "blank", "no_line"],
    "clock": ["symmetric", "past_only", "by_method"],
    "replay": ["per_key", "per_operator", "writes_only"],
    "retired": ["refused", "grace", "read_only"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "canal": f"{rng.words(1)[0].title()} Navigation",
        "lock": rng.words(1)[0],
        "engineer": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"window": rng.choice([90, 120, 240]), "grace_hours": rng.choice([6, 12, 36])}
