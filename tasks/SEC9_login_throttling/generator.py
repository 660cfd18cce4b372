from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "bucket": ["name_and_address", "name_and_network", "name_and_region"],
    "growth": ["doubling", "fixed", "linear"],
    "while_locked": ["ignored", "restart", "restart_if_wrong"],
    "success": ["clear", "forgive_one", "keep_locks"],
    "on_air": ["no_exemption", "double_allowance", "short_lock"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "station": f"Radio {rng.words(1)[0].title()}",
        "presenters": [name.lower() for name in rng.names(2)],
        "relay": rng.randint(2, 200),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"tries": rng.choice([4, 6, 7]), "lock": rng.choice([120, 180, 240])}
