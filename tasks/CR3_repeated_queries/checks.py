from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/laptop.py:ask")

ALL = ["bib", "musher", "checkpoint", "at", "dogs", "penalty"]
TEAMS = {"teams": [(bib, f"M{bib}", "open") for bib in (1, 2, 3)]}


def passages(t: int) -> dict[str, Any]:
    rows = [("Mill", 100, 0), ("Mill", 50, 0), ("Gap", 300, 0), ("Tarn", 10, 0), ("Mill", 900, 1)]
    return {
        "passages": [
            (None, bib, place, t + at, void)
            for place, at, void in rows
            for bib in ((1, 2) if void else (1,))
        ]
    }


def position(p: Params, t: int) -> list[Any]:
    place, at = {
        "latest_time": ("Gap", 300),
        "furthest": ("Mill", 100),
        "last_entered": ("Tarn", 10),
    }[p.position]
    return [place, t + at]


def kennel(t: int) -> dict[str, Any]:
    histories = [
        [],
        [("Lee", "watch", 1)],
        [("Lee", "fit", 9), ("Lee", "drop", 2)],
        [("Lee", "drop", 1), ("Kim", "watch", 2)],
        [("Lee", "drop", 1), ("Lee", "drop", 2)],
        [("Lee", "fit", 1), ("Kim", "drop", 2)],
        [("Lee", "drop", 1), ("Kim", "drop", 2), ("Lee", "fit", 3)],
    ]
    checks = [
        (None, f"D{n}", vet, verdict, t + at)
        for n, history in enumerate(histories)
        for vet, verdict, at in history
    ]
    return {"dogs": [(f"D{n}", 1) for n in range(len(histories))], "vet_checks": checks}


def running(p: Params) -> int:
    return {"any_drop": 2, "latest_verdict": 5, "two_vets": 6}[p.dogs]


def fines(unit: int) -> dict[str, Any]:
    rows = [("Tarn", 1, None), ("Tarn", 1, "denied"), ("Gap", 4, "pending"), ("Gap", 16, "upheld")]
    return {"penalties": [(None, 1, place, n * unit, appeal) for place, n, appeal in rows]}


def fined(p: Params, unit: int) -> int:
    return unit * {"all": 6, "not_appealed": 2, "worst_per_checkpoint": 5}[p.penalties]


@goal
@batched
def whole_field_fits_the_statement_budget(rng: SeededRandom, p: Params) -> Cases:
    bibs, t = list(range(1, 121)), rng.randint(100, 900)
    tables = {
        "teams": [(bib, f"M{bib}", "open") for bib in bibs],
        "passages": [
            (None, bib, place, t + bib + n, 0)
            for bib in bibs
            for n, place in enumerate(("Tarn", "Gap"))
        ],
        "dogs": [(f"{bib}-{n}", bib) for bib in bibs for n in range(bib % 4)],
        "penalties": [(None, bib, place, bib, None) for bib in bibs for place in ("Tarn", "Gap")],
    }
    want = [[bib, f"M{bib}", "Gap", t + bib + 1, bib % 4, 2 * bib] for bib in bibs]
    yield "120 teams", (tables, bibs, ALL, p.budget), want


@goal
@batched
def position_follows_the_race_rules(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(100, 900)
    want = [position(p, t), [None, None], [None, None]]
    yield (
        "checkpoint and time",
        (TEAMS | passages(t), [1, 2, 3], ["checkpoint", "at"], p.budget),
        want,
    )


@goal
@batched
def running_dogs_follow_the_race_rules(rng: SeededRandom, p: Params) -> Cases:
    yield (
        "dogs",
        (TEAMS | kennel(rng.randint(1, 900)), [1, 2, 3], ["dogs"], p.budget),
        [[running(p)], [0], [0]],
    )


@goal
@batched
def penalties_follow_the_race_rules(rng: SeededRandom, p: Params) -> Cases:
    unit = rng.randint(5, 30)
    yield (
        "minutes",
        (TEAMS | fines(unit), [1, 2, 3], ["penalty"], p.budget),
        [[fined(p, unit)], [0], [0]],
    )


@goal
@batched
def unknown_bibs_are_treated_as_asked(rng: SeededRandom, p: Params) -> Cases:
    far = rng.randint(200, 900)
    known: list[Any] = [[bib, f"M{bib}", None, None, 0, 0] for bib in (1, 2)]
    blank = [[bib, *[None] * 5] for bib in (0, far)]
    want = {"skip": known, "raise": {"unknown": [0, far]}, "placeholder": known + blank}[p.unknown]
    yield "two unknown bibs", (TEAMS, [far, 1, 0, 2, far], ALL, p.budget), want


@goal
@batched
def rows_come_in_the_asked_order(rng: SeededRandom, p: Params) -> Cases:
    a, b, c, d = sorted(rng.sample(range(1, 99), 4))
    teams = [(a, "M", "junior"), (b, "M", "open"), (c, "M", "limited"), (d, "M", "open")]
    want = {"as_asked": [d, a, c, b], "by_bib": [a, b, c, d], "by_class": [b, d, c, a]}[p.order]
    yield "bibs", ({"teams": teams}, [d, a, c, d, b], ["bib"], p.budget), [[bib] for bib in want]


@goal
@batched
def joins_multiply_nothing(rng: SeededRandom, p: Params) -> Cases:
    t, unit = rng.randint(100, 900), rng.randint(5, 30)
    tables = TEAMS | passages(t) | kennel(t) | fines(unit)
    yield (
        "a team with everything",
        (tables, [1, 1], ALL, p.budget),
        [[1, "M1", *position(p, t), running(p), fined(p, unit)]],
    )


@guard
@batched
def simple_boards_are_unchanged(rng: SeededRandom, p: Params) -> Cases:
    yield "a team at the start", (TEAMS, [2], ALL), [[2, "M2", None, None, 0, 0]]
    yield "no bibs", (TEAMS, [], ALL), []
