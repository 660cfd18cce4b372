from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "billing": ["minute", "blocks", "minimum"],
    "pick": ["listed", "cheapest", "most_needed"],
    "optional": ["own_quote", "protect_required", "keep_tenth"],
    "short": ["halt", "pass_over", "overdraw"],
    "failure": ["full", "free_once", "half"],
    "orphans": ["blocked", "run", "required_run"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "archive": f"{rng.words(1)[0].title()} Bay Film Archive",
        "archivist": rng.names(1)[0],
        "year": rng.randint(1921, 1958),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"block": rng.choice([10, 15, 20])}
