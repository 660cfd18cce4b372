from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/room.py:play")

WEEK = 7 * 24 * 60


def ask(owner: str, start: int, minutes: int, litres: int = 50, **more: object) -> object:
    return {"owner": owner, "start": start, "end": start + minutes, "litres": litres, **more}


def ends(steps: list[Any], left: str, told: str = "") -> object:
    return {"steps": steps, "left": left, "told": [[told, f"{told}0"]] if told else []}


@goal
@batched
def blocking_faults_are_mended(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(500, 700)
    steps = [ask("a", t, 60), ask("b", t - 100, 300)]
    yield "a booking that swallows another", ([100], steps), ends(["A", "NoTank"], "a0")
    steps = [ask("a", WEEK + t, 60), ask("b", WEEK + t + 300, 60), {"cancel": "a1", "now": 0}]
    yield "cancelling a one-off", ([100], steps), ends(["A", "A", ["a1"]], "b1")


@goal
@batched
def gap_between_bookings_is_as_settled(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(500, 700)
    for wet in (False, True):
        needs_gap = p.touching == "turnaround" or (p.touching == "turnaround_if_wet" and wet)
        for gap in (0, p.turnaround - 1, p.turnaround):
            early, late = (
                ask("a", t, 60, livestock=wet),
                ask("b", t + 60 + gap, 60, livestock=not wet),
            )
            for steps, first in (([early, late], "a0"), ([late, early], "b0")):
                clash = needs_gap and gap < p.turnaround
                want = ends(["A", "NoTank"], first) if clash else ends(["A", "A"], "a0 b0")
                yield f"{gap} minutes apart, livestock in the earlier: {wet}", ([100], steps), want


@goal
@batched
def tank_is_picked_as_settled(rng: SeededRandom, p: Params) -> Cases:
    minutes = rng.randint(100, 200)
    steps = [
        ask("a", 0, minutes, 300),
        ask("b", 1000, 30, 150),
        ask("c", 2000, 30, 150),
        ask("d", 3000, 30, 150),
    ]
    tanks = {"first_listed": "BBBB", "smallest": "BCCC", "least_used": "BCDC"}[p.pick]
    yield "four bookings", ([100, 400, 200, 200], steps), ends(list(tanks), "a0 b0 c0 d0")


@goal
@batched
def urgent_requests_are_treated_as_settled(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(500, 700)
    # Each request fits only the last tank that is still free.
    full = [
        ask("a", t, 90, 400),
        ask("b", t, 60, 300),
        ask("c", t, 120, 200),
        ask("d", t, 30, 100, urgent=True),
    ]
    steps = [*full, ask("e", t - 10, 200, urgent=True)]
    want = {
        "never": ends([*"ABCD", "NoTank"], "a0 b0 c0 d0"),
        "bump_latest": ends([*"ABCDC"], "a0 b0 d0 e0", told="c"),
        "bump_shortest": ends([*"ABCDB"], "a0 c0 d0 e0", told="b"),
    }[p.priority]
    sizes = [400, 300, 200, 100]
    yield "a full room", (sizes, steps), want
    steps = [full[0], ask("e", t, 30, 300, urgent=True)]
    yield "a free tank", (sizes, steps), ends(["A", "B"], "a0 e0")
    steps = [ask("a", t, 30), ask("b", t + 100, 30), ask("e", t, 200, urgent=True)]
    yield "two in the way", ([100], steps), ends(["A", "A", "NoTank"], "a0 b0")


@goal
@batched
def series_with_a_full_week_is_handled_as_settled(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(500, 700)
    steps = [ask("a", 2 * WEEK + t, 60), ask("s", t, 60, weeks=4)]
    want = {
        "all_or_nothing": ends(["A", "NoTank"], "a2"),
        "skip": ends(["A", "AAA"], "a2 s0 s1 s3"),
        "stop": ends(["A", "AA"], "a2 s0 s1"),
    }[p.series_clash]
    yield "the third week is full", ([100], steps), want
    yield "no week fits", ([100], [ask("s", t, 60, 500, weeks=2)]), ends(["NoTank"], "")


@goal
@batched
def cancelling_removes_what_was_settled(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(500, 700)
    for late in (0, 1):
        now = WEEK + t - p.notice * 60 + late
        steps = [
            ask("s", t, 60, weeks=4),
            ask("o", t + 300, 60, weeks=4),
            {"cancel": "s2", "now": now},
        ]
        weeks = {"one": [2], "following": [2, 3], "keep_late": [1, 2, 3][late:]}[p.cancel]
        left = " ".join(["o0 o1 o2 o3", *(f"s{n}" for n in range(4) if n not in weeks)])
        want = ends(["AAAA", "AAAA", [f"s{n}" for n in weeks]], left)
        yield f"cancelling week 2 at minute {now}", ([100], steps), want


@goal
@batched
def series_respects_the_gap_and_can_be_cancelled(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(500, 700)
    steps = [ask("a", 2 * WEEK + t - 60, 60, livestock=True), ask("s", t, 60, weeks=4)]
    weeks = {"all_or_nothing": [], "skip": [0, 1, 3], "stop": [0, 1]}[p.series_clash]
    weeks = [0, 1, 2, 3] if p.touching == "allowed" else weeks
    steps += [ask("o", t + 400, 60, weeks=3), {"cancel": "o1", "now": -WEEK}]
    gone = {"one": ["o1"], "following": ["o1", "o2"], "keep_late": ["o0", "o1", "o2"]}[p.cancel]
    left = ["a2", *(o for o in ("o0", "o1", "o2") if o not in gone), *(f"s{n}" for n in weeks)]
    want = ends(["A", "A" * len(weeks) or "NoTank", "AAA", gone], " ".join(left))
    yield "a term's bookings", ([100], steps), want


@guard
@batched
def validation_is_unchanged(rng: SeededRandom, p: Params) -> Cases:
    steps = [ask("a", 600, 0), ask("b", 600, 60, weeks=27), ask("c", 600, 60, weeks=2)]
    yield (
        "bad requests, then a good one",
        ([100], steps),
        ends(["ValueError", "ValueError", "AA"], "c0 c1"),
    )
