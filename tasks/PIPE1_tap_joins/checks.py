from datetime import datetime, timedelta
from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/auditor.py:audit", extra_keys=True)


class Night:
    """Vessel 7 works route R from second 0 to 9000. Taps are noted in order of time."""

    def __init__(self, rng: SeededRandom, home: str = "HOME") -> None:
        self.rng, self.day = rng, rng.day().replace(day=15)
        self.tables: dict[str, list[Any]] = {"taps": [], "departures": [], "passes": []}
        self.tables["vessels"] = [(7, "Tern", home), (20, "Skua", home)]
        self.tables["duties"] = [(v, "R", self.at(0), self.at(9000)) for v in (7, 20)]
        self.want: dict[str, list[Any]] = {"boardings": [], "held": []}

    def at(self, second: int) -> str:
        return (datetime.fromisoformat(f"{self.day}T08:00") + timedelta(seconds=second)).isoformat()

    def tap(self, second: int, card: object = None, vessel: object = 7) -> "Night":
        self.last = self.rng.token()
        card = card or self.rng.randrange(10**6, 10**9)
        self.tables["taps"].insert(0, (self.last, card, vessel, self.at(second)))
        return self

    def boards(self, route: str = "R", pier: str | None = None, kind: str = "adult") -> None:
        row = {"tap": self.last, "day": str(self.day), "route": route, "pier": pier, "class": kind}
        self.want["boardings"].append(row)

    def held(self, reason: str) -> None:
        self.want["held"].append({"tap": self.last, "reason": reason})

    def issue(self, card: object, kind: str, first: int = -99, last: int = 99) -> None:
        days = [str(self.day + timedelta(n)) for n in (first, last)]
        self.tables["passes"].append((card, kind, *days))

    def case(self) -> tuple[str, tuple[object, str], object]:
        return "the night's result", (self.tables, str(self.day + timedelta(2))), self.want


def leading_zeros(rng: SeededRandom) -> Cases:
    n = Night(rng)
    n.issue(410, "student")
    n.issue("0052", "senior")
    n.tables["departures"] = [("07", "Mole", n.at(10))]
    n.tap(10, "000410", "007").boards(pier="Mole", kind="student")
    n.tap(20, 52, "020").boards(kind="senior")
    n.tap(30, 41, "002").held("unknown_vessel")
    yield n.case()


@goal
@batched
def pier_comes_from_the_agreed_departure(rng: SeededRandom, p: Params) -> Cases:
    n = Night(rng)
    a, b = rng.words(2)
    calls = [
        (7, b, 2000),
        (20, "Other", 1300),
        (7, a, 1000),
        (7, "Eve", -40000),
        (7, "Morn", 80000),
    ]
    n.tables["departures"] = [(vessel, pier, n.at(second)) for vessel, pier, second in calls]
    piers: dict[str, list[str | None]] = {
        "last_departed": [None, a, a, a, a, b],
        "next_departure": [a, a, b, b, b, None],
        "nearest": [a, a, a, a, b, b],
    }
    for second, pier in zip((5, 1000, 1290, 1500, 1501, 2600), piers[p.stop_match], strict=True):
        n.tap(second).boards(pier=pier)
    yield n.case()


@goal
@batched
def overlapping_duties_are_settled(rng: SeededRandom, p: Params) -> Cases:
    n = Night(rng)
    n.tables["duties"].insert(0, (7, "S", n.at(8000), n.at(12000)))
    n.tap(7999).boards()
    for second in (8000, 8999):
        n.tap(second)
        if p.overlap == "ambiguous":
            n.held("two_duties")
        else:
            n.boards("S" if p.overlap == "latest_start" else "R")
    n.tap(9000).boards("S")
    yield n.case()


@goal
@batched
def taps_outside_any_duty_are_settled(rng: SeededRandom, p: Params) -> Cases:
    n = Night(rng)
    for second in (-1, 0, 9000):
        n.tap(second)
        if second == 0:
            n.boards()
        elif p.no_duty == "held":
            n.held("no_duty")
        elif p.no_duty == "unassigned":
            n.boards("UNASSIGNED")
    yield n.case()


@goal
@batched
def repeated_taps_are_counted_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    n, gap = Night(rng), p.repeat_seconds
    n.tap(0, 88).boards()
    n.tap(1, 88, 20).boards()
    n.tap(gap, 88)
    if p.repeats == "all_count":
        n.boards()
    n.tap(gap + 5, 88)
    if p.repeats != "since_any":
        n.boards()
    n.tap(2 * gap + 6, 88).boards()
    n.tap(3 * gap + 7, 88).boards()
    yield n.case()


@goal
@batched
def pass_is_found_despite_zeros_and_on_the_agreed_day(rng: SeededRandom, p: Params) -> Cases:
    yield from leading_zeros(rng)
    n = Night(rng)
    for kind, first, last in (("child", -60, -14), ("student", 0, 0), ("jobseeker", 2, 50)):
        n.issue(31, kind, first, last)
    n.issue(32, "student", -90, -15)
    kinds = {"day_of_travel": "student", "month_start": "child", "load_day": "jobseeker"}
    n.tap(100, 31).boards(kind=kinds[p.pass_date])
    n.tap(200, 32).boards()
    yield n.case()


@goal
@batched
def crew_taps_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    n = Night(rng)
    n.issue(9, "crew")
    n.issue(10, "crew", -99, -40)
    n.tap(50, 10).boards()
    n.tap(60, 9)
    if p.crew != "excluded":
        n.boards(kind="crew" if p.crew == "own_class" else "adult")
    yield n.case()


@goal
@batched
def totals_follow_the_whole_join(rng: SeededRandom, p: Params) -> Cases:
    n, gap = Night(rng), p.repeat_seconds
    n.issue(5, "senior", -3, 1)
    n.tables["departures"] = [(7, "Mole", n.at(0)), (7, "Quay", n.at(3000))]
    for step in range(3):
        n.tap(100 + step * (gap - 1), 5)
    line = {
        "day": str(n.day),
        "route": "R",
        "pier": "Quay" if p.stop_match == "next_departure" else "Mole",
        "class": "senior" if p.pass_date == "day_of_travel" else "adult",
        "boardings": {"all_count": 3, "since_counted": 2, "since_any": 1}[p.repeats],
    }
    n.want = {"totals": [line]}
    yield n.case()


@guard
@batched
def second_uploads_and_unknown_vessels_are_handled_as_before(rng: SeededRandom, p: Params) -> Cases:
    n = Night(rng, home="R")
    n.tap(10).boards()
    n.tables["taps"] *= 2
    n.tap(20, vessel=99).held("unknown_vessel")
    yield n.case()
