from fractions import Fraction

from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

batched = Batch("src/settle.js:settle", extra_keys=True)

CREW = [
    {"name": "Ada", "shares": 0.75},
    {"name": "Bo", "shares": 1},
    {"name": "Cy", "shares": 1.5, "skipper": True},
    {"name": "Di", "shares": 1},
]


def trip(*notes: tuple[str, list[str]], fuel: str = "0", percent: int = 50) -> dict[str, object]:
    return {
        "landed": "2026-02-02",
        "settled": "2026-02-20",
        "boatPercent": percent,
        "notes": [{"sold": "2026-02-08", "currency": c, "lots": lots} for c, lots in notes],
        "expenses": {"fuel": fuel},
        "crew": CREW,
    }


def paper(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def steady(rate: str) -> dict[str, dict[str, str]]:
    return {"NOK": {"2026-01-01": rate}, "ISK": {"2026-01-01": "0.0068"}}


@goal
@batched
def amounts_are_read_exactly(rng: SeededRandom, p: Params) -> Cases:
    lots = ["19.99", "1129.35", "64.07", "0.29", "7.5"]
    yield "euros", (trip(("EUR", lots), fuel="4.35"), {}), {"gross": 122120, "expenses": 435}
    thousands = rng.randint(200, 900)
    yield (
        "Icelandic kronur",
        (trip(("ISK", [f"{thousands}000"])), steady("1")),
        {"gross": thousands * 680},
    )


@goal
@batched
def the_rate_of_the_agreed_day_applies(rng: SeededRandom, p: Params) -> Cases:
    days = {
        "02-20": "0.09",
        "02-06": "0.08",
        "02-09": "0.5",
        "02-02": "0.07",
        "01-30": "0.4",
        "02-23": "0.3",
    }
    rates = {"NOK": {f"2026-{day}": rate for day, rate in days.items()}}
    kroner = rng.randint(1000, 90000)
    gross = kroner * {"sold": 8, "landed": 7, "settled": 9}[p.rate_day]
    yield "a sale on a Sunday", (trip(("NOK", [str(kroner)])), rates), {"gross": gross}
    yield "no rate", (trip(("DKK", ["100"])), rates), Raised("RangeError")


@goal
@batched
def rounding_happens_at_the_agreed_stage(rng: SeededRandom, p: Params) -> Cases:
    # Nine lots, in three notes, each with the same fraction of a cent. None comes to a half.
    base, tenths = rng.randint(100, 900), 4
    notes = [("NOK", [paper(base * 10 + tenths)] * 3)] * 3
    extra = {"lot": 0, "note": 3, "trip": 3 if p.halves == "down" else 4}[p.round_at]
    yield "three notes", (trip(*notes), steady("0.1")), {"gross": 9 * base + extra}
    notes = [("NOK", [paper(base * 10 + 2)] * 2)] * 5
    yield (
        "five notes",
        (trip(*notes), steady("0.1")),
        {"gross": 10 * base + 2 * (p.round_at == "trip")},
    )


@goal
@batched
def fractions_of_a_cent_are_rounded_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    for ore in (100, 300, 700, 2900, 10, 21, rng.randrange(100100, 900000, 200)):
        exact = Fraction(ore * 85, 1000)
        ways = {
            "half_up": int(exact + Fraction(1, 2)),
            "half_even": round(exact),
            "down": int(exact),
        }
        yield (
            f"{ore} ore",
            (trip(("NOK", [paper(ore)])), steady("0.085")),
            {"gross": ways[p.halves]},
        )


@goal
@batched
def odd_cents_go_where_agreed(rng: SeededRandom, p: Params) -> Cases:
    unit = rng.randint(100, 900) * 100
    # The crew's part is 17 units and a few cents. Their shares are 3, 4, 6 and 4 quarters.
    for spare, floors, largest in (
        (2, [0, 0, 0, 0], [0, 1, 1, 0]),
        (5, [0, 1, 1, 1], [1, 0, 1, 0]),
    ):
        part = 17 * unit + spare
        extra = {"largest_remainder": largest, "skipper": [0, 0, 2, 0], "boat": [0] * 4}[
            p.odd_cents
        ]
        pay = [q * unit + f + e for q, f, e in zip((3, 4, 6, 4), floors, extra, strict=True)]
        crew = dict(zip(("Ada", "Bo", "Cy", "Di"), pay, strict=True))
        want = {"crew": crew, "boat": 2 * part - sum(pay), "carried": 0}
        yield f"{spare} odd cents", (trip(("EUR", [paper(2 * part)])), {}), want


@goal
@batched
def a_loss_is_borne_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    loss = rng.randrange(10001, 90000, 2)
    carried = {"boat_bears": 0, "carried": loss, "half_carried": loss // 2}[p.loss]
    want = {"boat": carried - loss, "carried": carried, "crew": {hand["name"]: 0 for hand in CREW}}
    yield "a losing trip", (trip(("EUR", ["500"]), fuel=paper(50000 + loss)), {}), want


@guard
@batched
def bad_paper_is_still_refused(rng: SeededRandom, p: Params) -> Cases:
    for note in (("EUR", ["1.005"]), ("XAU", ["1"]), ("ISK", ["3.5"])):
        yield str(note), (trip(note), steady("1")), Raised("RangeError")
    yield "an even trip", (trip(("EUR", ["100"]), percent=15), {}), {"boat": 1500, "gross": 10000}
