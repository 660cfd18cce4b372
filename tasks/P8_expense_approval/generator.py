from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "amount": ["total", "largest_line", "rolling"],
    "chain": ["only_able", "everyone", "leader_and_able"],
    "interested": ["passed_over", "treasurer_instead", "treasurer_too"],
    "away": ["deputy", "passed_over", "waits"],
    "no_receipt": ["refused", "treasurer", "callouts_exempt"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "team": f"{rng.words(1)[0].title()} Gill Cave Rescue",
        "people": rng.names(6),
        "limit": rng.randrange(100, 251, 25),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"window": rng.choice([14, 28, 45])}
