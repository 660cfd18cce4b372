from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "dating": ["inscription", "casting", "dedication"],
    "weighing": ["latest", "as_cast", "before_tuning"],
    "donor": ["inscribed", "paid_most", "proposed"],
    "maker": ["firm_owner", "moulder", "tuner"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    village, bell = rng.words(2)
    return {
        "village": f"{village.title()}wick",
        "bell": f"Great {bell.title()}",
        "warden": rng.names(1)[0],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    names = zip(rng.names(8), rng.words(8), strict=True)
    people = [f"{first} {last.title()}" for first, last in names]
    year, cast = rng.randint(1871, 1908), rng.randint(1180, 1690)
    rehung = cast - rng.randint(21, 39)
    files = [f"box-{number}.md" for number in rng.sample(range(11, 98), 5)]
    doc = dict(zip(["survey", "foundry", "minutes", "accounts", "works"], files, strict=True))
    answers = {
        "year": {
            "inscription": (year, doc["survey"], 2),
            "casting": (year + 1, doc["foundry"], 3),
            "dedication": (year + 2, doc["minutes"], 4),
        }[p.dating],
        "weight_kg": {
            "latest": (rehung - 46, doc["works"], 4),
            "as_cast": (cast, doc["foundry"], 4),
            "before_tuning": (rehung, doc["works"], 2),
        }[p.weighing],
        "donor": {
            "inscribed": (people[0], doc["survey"], 3),
            "paid_most": (people[1], doc["accounts"], 3),
            "proposed": (people[2], doc["minutes"], 2),
        }[p.donor],
        "maker": {
            "firm_owner": (people[3], doc["foundry"], 1),
            "moulder": (people[4], doc["foundry"], 2),
            "tuner": (people[5], doc["foundry"], 5),
        }[p.maker],
    }
    return {
        "people": people,
        "year": year,
        "cast": cast,
        "rehung": rehung,
        "doc": doc,
        "answers": answers,
    }
