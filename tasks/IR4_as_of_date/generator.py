from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "tour_day": ["departure", "booking", "return"],
    "backdating": ["full", "unpaid_only", "none"],
    "lapsed": ["runs_on", "base_rate", "successor"],
    "ratified": ["signing", "ballot", "next_month"],
    "chair": ["on_the_day", "season_start", "season_end"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "orchestra": f"{rng.words(1)[0].title()} Sinfonia",
        "players": rng.names(5),
        "year": rng.randint(2019, 2024),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    starts = {"tour": 38, "doubling": 21, "porterage": 12, "streaming": 55, "concert": 118}
    rates = {}
    for kind, start in starts.items():
        steps = [rng.randint(2, 7) for _ in range(5)]
        rates[kind] = [start + sum(steps[: n + 1]) for n in range(5)]
    sources = {
        "tour": ["A-2", "B-1", "C-1"],
        "doubling": ["A-3", "C-2"],
        "porterage": ["A-4", "B-2", "D-2"],
        "streaming": ["A-5", "D-1"],
        "concert": ["A-6", "A-7", "B-3", "B-4", "C-3"],
    }
    steps_by_kind = {
        "tour": [{"booking": 0, "departure": 1, "return": 2}[p.tour_day]],
        "doubling": {"full": [1, 1, 0], "unpaid_only": [0, 1, 0], "none": [0, 0, 0]}[p.backdating],
        "porterage": [{"base_rate": 0, "runs_on": 1, "successor": 2}[p.lapsed], 1],
        "streaming": {"signing": [1, 1], "ballot": [0, 1], "next_month": [0, 0]}[p.ratified],
        "concert": [{"season_start": 2, "on_the_day": 3, "season_end": 4}[p.chair]],
    }
    picks = [(kind, step) for kind, steps in steps_by_kind.items() for step in steps]
    answers = [
        {"claim": f"K{n}", "kind": kind, "rate": rates[kind][step], "clause": sources[kind][step]}
        for n, (kind, step) in enumerate(picks, 1)
    ]
    return {"rates": rates, "answers": answers}
