from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "dotted": ["itself_first", "search_first", "itself_only"],
    "route": ["longest", "first_listed", "longest_then_default"],
    "servers": ["as_listed", "last_good", "benched"],
    "negative": ["as_told", "capped", "not_on_board"],
    "stale": ["never", "for_a_while", "vital_only"],
    "hosts": ["override", "last_resort", "merged"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    ship = rng.words(1)[0]
    return {
        "ship": f"RV {ship.title()}",
        "zone": f"{ship}.test",
        "officer": rng.names(1)[0],
        "net": rng.randint(10, 90),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"cap_s": rng.choice([20, 30, 45]), "stale_s": rng.choice([1800, 3600, 7200])}
