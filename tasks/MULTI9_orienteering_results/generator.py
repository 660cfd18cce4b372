from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "start": ["punched", "allotted", "earlier"],
    "missed": ["mispunch", "penalty_each", "one_forgiven"],
    "crossing": ["whole_leg", "capped", "flat"],
    "ties": ["shared_with_gap", "shared_dense", "lower_bib"],
    "reruns": ["first", "best", "first_valid"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "club": f"{rng.words(1)[0].title()} Forest Orienteers",
        "planner": rng.names(1)[0],
        "first_code": rng.randrange(31, 140),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"penalty": rng.choice([300, 480, 600]), "allowance": rng.choice([60, 90, 120])}
