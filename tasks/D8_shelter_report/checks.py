from datetime import date, timedelta
from typing import Any

from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/federation.py:report")

MARCH, APRIL, MAY = "2026-03", "2026-04", "2026-05"


class Records:
    """Days count from 1 March. Each stay has two treatments of one price on its first day."""

    def __init__(self) -> None:
        self.tables: dict[str, list[Any]] = {
            name: [] for name in ("animal", "stay", "treatment", "foster_spell")
        }
        self.tables["destination"] = [(1, "Rescue", 1), (2, "Farm", 0)]

    def add(self, table: str, *row: object) -> None:
        self.tables[table].append((len(self.tables["stay"]), *row))

    def stay(
        self,
        first: int,
        last: int | None,
        outcome: str | None = "reclaimed",
        to: int | None = None,
        animal: int = 0,
    ) -> None:
        number = len(self.tables["stay"]) + 1
        self.tables["stay"].append(
            (number, animal or number, day(first), last and day(last), outcome, to)
        )
        self.add("animal", f"No. {number}", "cat")
        for _ in range(2):
            self.add("treatment", day(first), "worming", 500)


def day(number: int) -> str:
    return str(date(2026, 2, 28) + timedelta(number))


@goal
@batched
def each_stay_counts_once_in_its_own_months(rng: SeededRandom, p: Params) -> Cases:
    r, count = Records(), rng.randint(2, 5)
    for _ in range(count):
        r.stay(3, 40)
        r.add("foster_spell", day(5), day(8))
        r.add("foster_spell", day(10), day(12))
    r.stay(35, None, None)
    yield (
        "intakes and outcomes",
        (r.tables, "intakes outcomes", [MARCH, APRIL]),
        [[count, 0], [1, count]],
    )


@goal
@batched
def transfers_count_as_defined(rng: SeededRandom, p: Params) -> Cases:
    r = Records()
    for outcome, to in [
        ("adopted", None),
        ("died", None),
        *(("transferred", n) for n in (1, 1, 1, 2)),
    ]:
        r.stay(2, 9, outcome, to)
    r.stay(33, None, None)
    percent = {"live": 83.3, "left_out": 50, "partners_only": 66.7}[p.transfers]
    yield (
        "the live share",
        (r.tables, "outcomes live_percent", [MARCH, APRIL]),
        [[6, percent], [0, None]],
    )


@goal
@batched
def returned_adoptions_count_as_defined(rng: SeededRandom, p: Params) -> Cases:
    r = Records()
    for animal, outcome, gap in ((1, "adopted", 0), (3, "adopted", 1), (5, "reclaimed", 0)):
        r.stay(1, 2, outcome)
        r.stay(2 + p.trial_days + gap, None, None, animal=animal)
    want = {"both_count": [6, 3], "adoption_undone": [6, 2], "both_undone": [5, 2]}[p.returns]
    yield "three animals come back", (r.tables, "intakes outcomes", [MARCH]), [want]


@goal
@batched
def length_of_stay_is_measured_as_defined(rng: SeededRandom, p: Params) -> Cases:
    r, nights = Records(), rng.randint(32, 50)
    r.stay(40, 40)
    r.stay(5, 5 + nights, "died")
    r.add("foster_spell", day(6), day(10))
    r.add("foster_spell", day(20), day(23))
    mean = (nights + {"nights": 0, "days_inclusive": 2, "less_foster": -7}[p.stay]) / 2
    yield "the mean stay", (r.tables, "mean_stay", [MARCH, APRIL]), [[None], [mean]]


@goal
@batched
def vet_costs_fall_in_the_defined_month(rng: SeededRandom, p: Params) -> Cases:
    r, cents = Records(), rng.randint(20, 90) * 100
    r.stay(10, 70)
    r.add("treatment", day(40), "dentistry", cents)
    r.stay(35, None, None)
    costs = {
        "treated": [1000, cents + 1000, 0],
        "left": [0, 0, cents + 1000],
        "arrived": [cents + 1000, 1000, 0],
    }
    yield (
        "costs",
        (r.tables, "vet_cents", [MARCH, APRIL, MAY]),
        [[cost] for cost in costs[p.vet_month]],
    )


@goal
@batched
def quiet_months_have_rows_as_defined(rng: SeededRandom, p: Params) -> Cases:
    r = Records()
    r.stay(10, 12)
    r.stay(100, 101)
    months = {"omitted": range(3, 7, 3), "between": range(3, 7), "whole_year": range(1, 13)}
    want = [
        [f"2026-{n:02}", *([1, 1000] if n in (3, 6) else [0, 0])] for n in months[p.quiet_months]
    ]
    yield "the rows", (r.tables, "month intakes vet_cents"), want


@guard
def the_list_of_residents_is_untouched(work: Work, p: Params) -> None:
    work.expect_unchanged("reports/residents.sql")
