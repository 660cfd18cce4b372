from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "incident_clock": ["recorded", "closed", "last_viewed"],
    "hold_scope": ["camera", "whole_tram", "with_margin"],
    "release": ["at_once", "cooling_off", "clock_restarts"],
    "erasure": ["routine_only", "any_unheld", "once_closed"],
    "excerpts": ["own_clock", "go_with_source", "keep_source"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "operator": f"{rng.words(1)[0].title()} Tramways",
        "officer": rng.names(1)[0],
        "routine_days": rng.choice([21, 28, 31]),
        "tram": rng.randint(201, 260),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {
        "incident_days": rng.choice([180, 270, 365]),
        "margin": rng.choice([10, 15, 30]),
        "cooling_days": rng.choice([7, 10, 14]),
    }
