from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {  # The ship that each object came from. The steamer is the famous one.
    "bell": ["steamer", "schooner", "trawler"],
    "logbook": ["steamer", "trawler", "schooner"],
    "photograph": ["steamer", "schooner", "trawler"],
    "medal": ["steamer", "trawler", "schooner"],
}
SHIPS = ["schooner", "steamer", "trawler"]
FACTS = {"bell": "yard", "logbook": "master", "photograph": "rig", "medal": "rescue"}


def visible(rng: SeededRandom) -> dict[str, object]:
    ship, town = rng.words(2)
    return {
        "ship": f"{ship.title()} Belle",
        "town": f"{town.title()}haven",
        "shelf": rng.randint(1951, 1988),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    numbers = rng.sample(range(61000, 129000), 3)
    yards, masters = rng.words(3), rng.names(4)
    ships = {
        kind: {"number": numbers[n], "yard": f"{yards[n].title()} & Sons", "master": masters[n]}
        for n, kind in enumerate(SHIPS)
    }
    refs = iter(rng.sample(range(101, 499), 12))
    slip = {fact: {kind: f"R{next(refs)}" for kind in SHIPS} for fact in FACTS.values()}
    answers = {
        thing: [ships[getattr(p, thing)]["number"], slip[fact][getattr(p, thing)]]
        for thing, fact in FACTS.items()
    }
    return {"ships": ships, "slip": slip, "mate": masters[3], "answers": answers}
