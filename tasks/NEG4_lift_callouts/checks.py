from datetime import datetime, timedelta
from typing import Any

from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/export.py:offers", extra_keys=True)


class Export:
    """Sites are added in order of name. Each has a depot to itself, unless one is named."""

    def __init__(self, rng: SeededRandom) -> None:
        self.rng = rng
        self.sites: list[Any] = []
        self.callouts: list[Any] = []

    def site(self, *times: int, asked: int = 999, depot: str = "") -> None:
        self.name = f"site {len(self.sites)}"
        self.sites.insert(0, (self.name, depot or self.name, asked))
        for minutes in self.rng.sample(times, len(times)):
            self.callout(0, minutes, minutes)

    def callout(self, *steps: int | None, cause: str | None = "doors", no_access: int = 0) -> None:
        start = datetime.fromisoformat(f"{self.rng.day()} 23:{self.rng.randint(10, 59)}")
        at = [
            None if m is None else f"{start + timedelta(minutes=m):%Y-%m-%d %H:%M}"
            for m in (0, *steps)
        ]
        self.callouts.append((at[0], self.name, cause, no_access, *at[1:]))

    def case(self, **columns: object) -> tuple[str, tuple[Any, ...], object]:
        return "the offers", (self.sites, self.callouts), columns


@goal
@batched
def times_run_between_the_agreed_moments(rng: SeededRandom, p: Params) -> Cases:
    e, travel = Export(rng), rng.randint(20, 70)
    e.site()
    for _ in range(8):
        e.callout(11, 11 + travel, 54 + travel)
    e.site()
    extra = {"report_to_arrival": 11, "dispatch_to_arrival": 0, "report_to_running": 54}[p.clock]
    yield e.case(site=["site 0", "site 1"], minutes=[travel + extra, None])


@goal
@batched
def the_agreed_callouts_count(rng: SeededRandom, p: Params) -> Cases:
    e = Export(rng)
    e.site(*[30] * 6)
    e.callout(0, 30, None)
    e.callout(0, 30, 30, cause=None)
    e.callout(0, 30, 30, no_access=1)
    for _ in range(2):
        e.callout(0, 30, 30, cause="vandalism")
    e.site()
    yield e.case(callouts=[{"nothing": 10, "no_access": 9, "vandalism": 8}[p.excused], 0])


@goal
@batched
def the_figure_is_read_at_the_agreed_place(rng: SeededRandom, p: Params) -> Cases:
    e, want = Export(rng), []
    for places in (
        {"ninetieth": 27, "eightieth": 24, "n": 30},
        {"ninetieth": 10, "eightieth": 9, "n": 11},
    ):
        times = sorted(rng.sample(range(15, 240), places["n"]))
        e.site(*times)
        want.append(times[places.get(p.figure, places["n"] - 1) - 1])
    yield e.case(minutes=want)


@goal
@batched
def thin_records_are_judged_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    e, own, usual = Export(rng), rng.randint(15, 40), rng.randint(60, 140)
    e.site(*[own] * (p.enough - 1), depot="east")
    e.site(*[own] * p.enough, depot="east")
    e.site(*[usual] * 12, depot="east")
    e.site(depot="east")
    e.site(*[230] * 12, depot="west")
    thin, empty = {
        "own_anyway": (own, None),
        "depot": (usual, usual),
        "slowest_level": (None, None),
    }[p.thin]
    yield e.case(minutes=[thin, own, usual, empty, 230])


@goal
@batched
def the_safe_level_has_the_agreed_cushion(rng: SeededRandom, p: Params) -> Cases:
    e, (_, second, third, slowest) = Export(rng), p.levels
    for minutes in (second * 4 // 5, second * 4 // 5 + 1, second, slowest + 1):
        e.site(*[minutes] * 8)
    e.site()
    safe = {"none": [second] * 3, "quarter": [second, third, third], "one_level": [third] * 3}
    yield e.case(safe=[*safe[p.cushion], slowest, slowest])


@goal
@batched
def customers_who_want_more_get_the_agreed_answer(rng: SeededRandom, p: Params) -> Cases:
    e, slowest = Export(rng), p.levels[3]
    for asked in (20, slowest - 1, slowest, slowest + 60):
        e.site(*[slowest] * 8, asked=asked)
    offer = {"counter": slowest, "walk_away": None, "stretch": p.levels[2]}[p.wants_faster]
    yield e.case(offer=[offer, offer, slowest, slowest])


@goal
@batched
def offers_rest_on_the_safe_level(rng: SeededRandom, p: Params) -> Cases:
    e = Export(rng)
    for minutes, asked in ((10, p.levels[2] + 5), (10, 5), (p.levels[1], 30)):
        e.site(*[minutes] * 8, asked=asked)
    places = [int(p.cushion == "one_level"), 1 if p.cushion == "none" else 2]
    shift = {"counter": 0, "stretch": 1}.get(p.wants_faster)
    offers = [None if shift is None else p.levels[max(0, place - shift)] for place in places]
    yield e.case(offer=[p.levels[2], *offers], safe=[p.levels[n] for n in (places[0], *places)])


@guard
def the_export_is_untouched(work: Work, p: Params) -> None:
    work.expect_unchanged("data/sites.csv", "data/callouts.csv")
