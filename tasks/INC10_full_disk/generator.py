from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "target": ["below_alarm", "ten_points", "three_scans"],
    "order": ["oldest", "largest", "by_area"],
    "in_use": ["skipped", "logs_emptied", "whole_folder"],
    "links": ["skipped", "if_all_expendable", "all_names"],
    "spared": ["young", "newest_of_area", "newest_of_product"],
    "shortfall": ["best_effort", "nothing", "outbox"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "site": f"{rng.words(1)[0].title()} Head",
        "forecaster": rng.names(1)[0],
        "alarm": rng.choice([88, 90, 92]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"young_minutes": rng.choice([20, 30, 45])}
