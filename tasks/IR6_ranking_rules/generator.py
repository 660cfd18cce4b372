from typing import Any

from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "counting": ["best", "latest", "first"],
    "small_field": ["ignored", "halved", "docked"],
    "appeal": ["amended", "as_published", "struck"],
    "own_judge": ["struck", "stands", "other_doubled"],
    "sold": ["with_dog", "new_handler", "old_handler"],
}
STORIES = ["busy", "small_field", "appeal", "own_judge", "sold", "plain"]
TRIALS = 8
SMALL, JUDGED, APPEALED = 2, 4, 6
ENTERED = {
    "busy": [0, 1, 3, 5, 7],
    "small_field": [0, SMALL, 5],
    "appeal": [1, 3, APPEALED],
    "own_judge": [0, JUDGED, 7],
    "sold": [1, 3, 7],
    "plain": [0, 3, 5],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    county, *dogs = (word.title() for word in rng.words(7))
    return {"county": f"{county}dale", "shortlist": sorted(dogs), "selector": rng.names(1)[0]}


def credit(story: str, trial: int, marks: list[int], p: Params) -> int | None:
    """What a run is worth, or None if it does not count."""
    total = sum(marks)
    worth: dict[str, int | None] = {}
    if trial == SMALL:
        return {"ignored": None, "halved": total // 2, "docked": total - 25}[p.small_field]
    if (story, trial) == ("appeal", APPEALED):
        return {"amended": total + 14, "as_published": total, "struck": None}[p.appeal]
    if (story, trial) == ("own_judge", JUDGED):
        worth = {"struck": None, "stands": total, "other_doubled": 2 * marks[1]}
        return worth[p.own_judge]
    if story == "sold" and p.sold == ("new_handler" if trial < 7 else "old_handler"):
        return None
    return total


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    words = [w.title() for w in rng.words(40) if w.title() not in p.shortlist]
    places, others, people = words[:TRIALS], words[TRIALS : TRIALS + 16], rng.names(30)
    dog = dict(zip(STORIES, rng.sample(p.shortlist, 6), strict=True))
    handler = dict(zip([*dog.values(), *others], people[:22], strict=True))
    judges, buyer = people[22:29], people[29]
    trials: list[dict[str, Any]] = []
    runs: dict[str, dict[str, int]] = {name: {} for name in p.shortlist}
    for n in range(TRIALS):
        marks = {}
        for story in (story for story in STORIES if n in ENTERED[story]):
            # The busy dog's best three are neither its first nor its last.
            base = (
                {0: 88, 1: 72, 3: 76, 5: 84, 7: 92}[n] if story == "busy" else rng.randint(70, 90)
            )
            marks[dog[story]] = [base + rng.randint(2, 4), base - rng.randint(1, 2)]
            if (points := credit(story, n, marks[dog[story]], p)) is not None:
                runs[dog[story]][f"T{n + 1}"] = points
        for name in rng.sample(others, (7 if n == SMALL else rng.randint(12, 16)) - len(marks)):
            marks[name] = [rng.randint(58, 92), rng.randint(58, 92)]
        sold = {dog["sold"]: buyer} if n == 7 else {}
        rows: list[Any] = [[name, (handler | sold)[name], *pair] for name, pair in marks.items()]
        bench = [judges[0], judges[1]] if n == JUDGED else rng.sample(judges[1:], 2)
        rows.sort(key=lambda row: -row[2] - row[3])
        trials.append({"place": places[n], "judges": bench, "rows": rows})
    busy = list(runs[dog["busy"]].items())
    kept = {"best": sorted(busy, key=lambda run: -run[1]), "latest": busy[::-1], "first": busy}
    runs[dog["busy"]] = dict(sorted(kept[p.counting][:3]))
    return {
        "dog": dog,
        "handler": handler,
        "judges": judges,
        "buyer": buyer,
        "others": others,
        "trials": trials,
        "runs": runs,
        "order": sorted(runs, key=lambda name: (-sum(runs[name].values()), name)),
    }
