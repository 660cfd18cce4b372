from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "companies": ["review", "deny", "treaty_crops"],
    "gardeners": ["deny", "small_packets", "landraces"],
    "scarce": ["deny", "review", "repatriation"],
    "embargo": ["nobody", "depositor", "safety_copies"],
    "no_permit": ["deny", "in_vitro", "unless_certified"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "bank": f"{rng.words(1)[0].title()} Vale Genebank",
        "curator": rng.names(1)[0],
        "viable_pct": rng.randrange(55, 86, 5),
        "accession": rng.randint(10000, 89999),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"reserve": rng.randrange(400, 1501, 50), "packet": rng.randrange(15, 41, 5)}
