from datetime import date, timedelta
from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/nights.py:run")


def june(day: int) -> str:
    """Days below 1 are in earlier months."""
    return str(date(2026, 5, 31) + timedelta(day))


class Books:
    def __init__(self) -> None:
        self.nights: list[Any] = []
        self.night(20)

    def night(self, day: int, paid_through: int = -200) -> None:
        self.today = june(day)
        self.nights.append((self.today, june(paid_through), []))

    def pickup(
        self,
        ticket: str,
        litres: int,
        day: int = 18,
        edited: int = 9,
        source: str = "tanker",
        farm: str = "",
    ) -> None:
        times = f"{june(day)} 06:00", f"{june(day)} {edited:02}:00", f"{self.today} 22:00"
        self.nights[-1][2].append((ticket, "pickup", source, farm or ticket, litres, *times))

    def void(self, ticket: str) -> None:
        now = f"{self.today} 22:00"
        self.nights[-1][2].append((ticket, "void", "office", None, None, None, now, now))

    def case(
        self, days: list[tuple[str, int, int]], adjustments: object = (), parked: object = ()
    ) -> tuple[str, tuple[Any, ...], object]:
        rows = sorted((farm, june(day), litres) for farm, day, litres in days)
        want = {"farm_day": rows, "adjustment": adjustments, "parked": parked}
        return "the books", (self.nights, [("planned", june(18)), ("extra", june(17))]), want


@goal
@batched
def late_tickets_are_booked_once(rng: SeededRandom, p: Params) -> Cases:
    b, litres = Books(), rng.randint(500, 3000)
    b.pickup("a", litres, 19)
    b.night(21)
    b.pickup("a", litres, 19)
    b.pickup("b", 70, 19, farm="a")
    b.pickup("c", 400, 12)
    yield b.case([("a", 19, litres + 70), ("c", 12, 400)])


@goal
@batched
def the_agreed_version_of_a_ticket_counts(rng: SeededRandom, p: Params) -> Cases:
    b, litres = Books(), rng.sample(range(500, 3000), 5)
    b.pickup("a", litres[0], edited=12, source="office")
    b.pickup("a", litres[1], edited=15)
    b.night(21)
    b.pickup("a", litres[2], edited=15)
    b.pickup("a", litres[3], edited=10, source="office")
    b.pickup("a", litres[4], edited=7)
    yield b.case(
        [("a", 18, litres[{"last_edited": 2, "last_received": 4, "office_first": 0}[p.winner]])]
    )


@goal
@batched
def voids_cancel_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    b, base = Books(), rng.randint(1, 30) * 1000
    for ticket, litres in (("kept", base), ("gone", 1), ("again", 20)):
        b.pickup(ticket, litres, farm="f")
    for ticket in ("gone", "again", "early"):
        b.void(ticket)
    b.night(21)
    b.pickup("again", 30, edited=11, farm="f")
    b.pickup("early", 400, farm="f")
    yield b.case([("f", 18, base + {"final": 0, "reinstated": 430, "only_if_known": 400}[p.void])])


@goal
@batched
def changes_to_paid_days_are_booked_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    b, litres = Books(), rng.randint(500, 3000)
    b.pickup("a", litres, 15)
    b.night(22, paid_through=15)
    b.pickup("a", litres + 60, 15, edited=10)
    b.pickup("b", 300, 14)
    b.pickup("c", 200, 16)
    b.night(24, paid_through=15)
    b.pickup("a", litres + 35, 15, edited=11)
    if p.paid_day == "restated":
        yield b.case([("a", 15, litres + 35), ("b", 14, 300), ("c", 16, 200)])
    else:
        first, second = map(june, (22, 24) if p.paid_day == "adjust_on_run_day" else (16, 16))
        rows = [
            ("a", june(15), first, 60),
            ("a", june(15), second, -25),
            ("b", june(14), first, 300),
        ]
        yield b.case([("a", 15, litres), ("c", 16, 200)], sorted(rows))


@goal
@batched
def stale_tickets_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    b, edge = Books(), 21 - p.max_age
    b.pickup("a", 100)
    b.night(21)
    b.pickup("b", 200, edge)
    b.pickup("c", 300, edge - 1, source="office")
    b.pickup("d", 400, edge - 1)
    parked = {"accepted": [], "parked": [3, 4], "parked_unless_office": [4]}[p.stale]
    days = [("a", 18, 100), ("b", edge, 200), ("c", edge - 1, 300), ("d", edge - 1, 400)]
    yield b.case(days[: 4 - len(parked)], parked=[(seq, "stale") for seq in parked])


@goal
@batched
def tickets_from_the_future_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    b, ahead = Books(), rng.randint(22, 60)
    b.pickup("a", 100, ahead)
    b.night(21)
    b.pickup("b", 200, 21)
    if p.future == "parked":
        yield b.case([("b", 21, 200)], parked=[(1, "future")])
    else:
        yield b.case([("a", ahead if p.future == "as_stated" else 20, 100), ("b", 21, 200)])


@goal
@batched
def emptied_days_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    b = Books()
    b.pickup("planned", 100)
    b.pickup("extra", 200)
    b.night(21)
    b.void("planned")
    b.pickup("extra", 200, 19, edited=11, farm="next door")
    zeros = {"deleted": [], "zero": ["extra", "planned"], "zero_if_collected": ["planned"]}
    yield b.case([("next door", 19, 200), *((farm, 18, 0) for farm in zeros[p.emptied])])


@goal
@batched
def a_stale_correction_of_a_paid_day_follows_both_rules(rng: SeededRandom, p: Params) -> Cases:
    b, later = Books(), 25 + p.max_age
    b.pickup("a", 900)
    b.pickup("b", 500)
    b.night(later, paid_through=30)
    b.pickup("a", 950, edited=12)
    b.pickup("b", 480, edited=12, source="office")
    parked = {"accepted": [], "parked": [3, 4], "parked_unless_office": [3]}[p.stale]
    a, other = 50 * (3 not in parked), -20 * (4 not in parked)
    reasons = [(seq, "stale") for seq in parked]
    if p.paid_day == "restated":
        yield b.case([("a", 18, 900 + a), ("b", 18, 500 + other)], parked=reasons)
    else:
        booked = june(later if p.paid_day == "adjust_on_run_day" else 31)
        rows = [
            (farm, june(18), booked, change) for farm, change in (("a", a), ("b", other)) if change
        ]
        yield b.case([("a", 18, 900), ("b", 18, 500)], rows, reasons)
    b = Books()
    b.pickup("c", 10)
    b.pickup("c", 10)
    yield b.case([("c", 18, 10)])


@guard
@batched
def punctual_tickets_are_booked_as_before(rng: SeededRandom, p: Params) -> Cases:
    b = Books()
    b.pickup("a", 700, 20, farm="f")
    b.pickup("b", 55, 20, farm="f")
    b.night(21)
    b.pickup("c", 810, 21, farm="f")
    yield b.case([("f", 20, 755), ("f", 21, 810)])
