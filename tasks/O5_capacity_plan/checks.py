from datetime import timedelta
from itertools import pairwise
from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once, parse

HORIZON, LEAD, SHELF = 100, 30, 7
# The busy pool's daily use above its base, oldest first: a clean-up, a rush, and a last dip.
CURVE = [
    0,
    2,
    4,
    6,
    8,
    10,
    12,
    1,
    3,
    5,
    7,
    9,
    11,
    13,
    15,
    25,
    35,
    45,
    46,
    47,
    48,
    49,
    50,
    52,
    61,
    58,
    57,
    55,
    53,
]
SHELVES = [("A", 50, None), ("A", 81, None), ("B", 60, None), ("B", 40, None)]
AGEING = [
    ("A", 90, HORIZON),
    ("A", 35, HORIZON + 1),
    ("A", 20, HORIZON + LEAD),
    ("B", 11, HORIZON + LEAD + 1),
]
BOOKINGS = [
    (0, 500, "confirmed"),
    (1, 30, "confirmed"),
    (HORIZON, 12, "confirmed"),
    (HORIZON + 1, 700, "bid"),
]
BOOKINGS += [(9, 41, "bid"), (20, 22, "bid"), (20, 900, "cancelled")]


@once
def planned(work: Work, p: Params) -> dict[str, Any]:
    """Each pool's row, and the busy pool's base."""
    today, base = work.rng.day(), work.rng.randint(200, 400)
    script = [".read /tmp/probes/schema.sql"]

    def day(offset: int | None) -> str | None:
        return None if offset is None else str(today + timedelta(offset))

    def insert(table: str, *values: object) -> None:
        listed = ", ".join("NULL" if value is None else repr(value) for value in values)
        script.append(f"INSERT INTO {table} VALUES ({listed});")

    insert("review", day(0), HORIZON)
    for pool in ("shrinking", "old", "new", "busy", "flat"):
        insert("pools", pool, int(pool == "old"), SHELF, LEAD)
    curves = {"busy": CURVE, "flat": [0] * 29, "old": CURVE, "shrinking": list(range(28, -1, -1))}
    for pool, curve in curves.items():
        for offset, extra in [(-29, -150), *enumerate(curve, -28), (1, 300)]:
            for at, less, ok in (
                ("02:00", 3, 1),
                ("14:00", 0, 1),
                ("14:00", 0, 1),
                ("20:00", -800, 0),
                ("23:00", 2, 1),
            ):
                insert("samples", pool, f"{day(offset)} {at}", "north", base + extra - less, ok)
    for pool, shelves in (
        ("busy", [*SHELVES, *AGEING]),
        ("flat", [*SHELVES, ("B", 900, None)]),
        ("old", [*SHELVES]),
    ):
        for rack, size, retires in shelves:
            insert("shelves", None, pool, rack, size, day(retires))
    for start, size, status in BOOKINGS:
        insert("bookings", None, "busy", "show", day(start), size, status)
    script += [".mode json", ".read plan.sql", ""]
    printed = work.run("test -d /tmp/probes && sqlite3 -bail", stdin="\n".join(script)).stdout
    return {row["pool"]: row for row in parse(printed, "json")} | {"base": base}


def used(p: Params) -> int:
    return {
        "latest": CURVE[-1],
        "week_peak": max(CURVE[-7:]),
        "week_mean": -(-sum(CURVE[-7:]) // 7),
    }[p.baseline]


def growth(p: Params) -> int:
    per_28_days = {
        "end_to_end": CURVE[-1] - CURVE[0],
        "rises_only": sum(max(0, b - a) for a, b in pairwise(CURVE)),
        "worst_week": 4 * max(b - a for a, b in zip(CURVE, CURVE[7:], strict=False)),
    }[p.growth]
    return -(-per_28_days * HORIZON // 28)


def booked(p: Params) -> int:
    return 42 + {"confirmed": 0, "half_of_bids": 32, "largest_bid": 41}[p.bookings]


def raw(p: Params) -> int:
    return 231 + {"by_horizon": 66, "by_delivery": 11, "any_date": 0}[p.retiring]


@goal
def each_live_pool_has_one_row_with_nothing_multiplied(work: Work, p: Params) -> None:
    rows = planned(work, p)
    expect_equal(list(rows)[:-1], ["busy", "flat", "new", "shrinking"], "the pools")
    columns = "used_tb", "growth_tb", "booked_tb", "raw_tb", "usable_tb", "order_shelves"
    expect_equal(rows["new"], {"pool": "new"} | dict.fromkeys(columns, 0), "a pool with no data")
    expect_equal(
        [rows["flat"]["used_tb"], rows["flat"]["raw_tb"]], [rows["base"], 1131], "a steady pool"
    )


@goal
def present_use_is_measured_as_agreed(work: Work, p: Params) -> None:
    rows = planned(work, p)
    expect_equal(rows["busy"]["used_tb"], rows["base"] + used(p), "used_tb")


@goal
def growth_is_forecast_as_agreed(work: Work, p: Params) -> None:
    got = [planned(work, p)[pool]["growth_tb"] for pool in ("busy", "flat", "shrinking")]
    expect_equal(got, [growth(p), 0, 0], "growth_tb of a busy, a steady and a shrinking pool")


@goal
def the_right_bookings_are_counted(work: Work, p: Params) -> None:
    expect_equal(planned(work, p)["busy"]["booked_tb"], booked(p), "booked_tb")


@goal
def retiring_shelves_are_left_out(work: Work, p: Params) -> None:
    expect_equal(planned(work, p)["busy"]["raw_tb"], raw(p), "raw_tb")


@goal
def the_reserve_is_held_back(work: Work, p: Params) -> None:
    reserve = {"fifth": 227, "largest_shelf": 900, "one_per_rack": 90}[p.reserve]
    expect_equal(planned(work, p)["flat"]["usable_tb"], 1131 - reserve, "usable_tb")


@goal
def the_order_covers_the_shortfall(work: Work, p: Params) -> None:
    rows = planned(work, p)
    smallest = {"by_horizon": 20 + 11, "by_delivery": 50 + 11, "any_date": 50 + 40}[p.retiring]
    reserve = {"fifth": -(-raw(p) // 5), "largest_shelf": 81, "one_per_rack": smallest}[p.reserve]
    lacking = rows["base"] + used(p) + growth(p) + booked(p) - raw(p) + reserve
    expect_equal(rows["busy"]["order_shelves"], -(-lacking // SHELF), "order_shelves")


@guard
def the_schema_is_unchanged(work: Work, p: Params) -> None:
    work.expect_unchanged("schema.sql")
