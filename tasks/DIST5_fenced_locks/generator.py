from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "renewal": ["from_now", "from_expiry", "capped"],
    "late_renewal": ["refused", "same_token", "new_token"],
    "restart": ["leases_survive", "quiet_period", "all_void"],
    "fence": ["per_reel", "reads_too", "per_film"],
    "repeat": ["acknowledged", "strictly_next", "refused"],
    "margin": ["from_request", "from_reply", "half"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "archive": f"{rng.words(1)[0].title()} Film Archive",
        "restorer": rng.names(1)[0],
        "lease": rng.choice([40, 60, 80, 100]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"slack": rng.randint(3, 7)}
