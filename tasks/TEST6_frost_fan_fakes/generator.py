from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "combine": ["mean", "coldest", "second_coldest"],
    "stop_at": [2, 1.5, 3],
    "rest_minutes": [10, 5, 15],
    "wind": ["stop_at_once", "no_start_only", "stop_when_sustained"],
    "blind": ["stop", "hold", "run"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    estate, firm = rng.words(2)
    return {
        "estate": f"{estate.title()} Hill Vineyard",
        "firm": f"{firm.title()} Agritech",
        "grower": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"gale": rng.choice([16, 18, 20, 24])}
