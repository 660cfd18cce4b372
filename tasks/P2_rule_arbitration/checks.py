from typing import Any

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once

Order = dict[str, Any]
Case = tuple[list[Order], list[str], int, str | None]  # Register, variances, July day, winner.
AREAS = {"S": ("state", ""), "B": ("basin", "tarn"), "D": ("district", "tarn/mill-race")}


def order(name: str, cap: int, issued: int = 1, **more: object) -> Order:
    issuer, area = AREAS[name[0]]
    dates = {"issued": f"2025-06-{issued:02}", "from": "2025-07-01"}
    return {"id": name, "issuer": issuer, "area": area, "use": "any", "cap": cap} | dates | more


def neighbours(p: Params) -> list[Case]:
    near = [order("D1", 10, area="tarn/mill"), order("B1", 20, area="tar")]
    return [(near, [], 9, None), ([*near, order("S1", 90)], [], 9, "S1")]


def lapsed_orders(p: Params) -> list[Case]:
    cases: list[Case] = []
    for until in (16, 20):  # A Wednesday and a Sunday.
        last = {"last_day_counts": until, "ends_that_morning": until - 1, "until_sunday": 20}
        orders = [order("B1", 40, until=f"2025-07-{until}")]
        cases += [(orders, [], d, "B1" if d <= last[p.lapse] else None) for d in range(15, 22)]
    return cases


def variances(p: Params) -> list[Case]:
    lifted = {"any_order": "SBD", "own_issuer": "B", "issuer_and_below": "BD"}[p.variance]
    return [([order(f"{a}1", 50)], ["basin"], 9, None if a in lifted else f"{a}1") for a in "SBD"]


def one_authority(p: Params) -> list[Case]:
    orders = [order("B0", 90), order("B1", 70, 2, use="vines"), order("B2", 60, 9), order("B3", 30)]
    winner = {"named_use": "B1", "later_issued": "B2", "lower_cap": "B3"}[p.within]
    tied = [order("B7", 45), order("B8", 44), order("B6", 44)]
    return [(orders, [], 9, winner), (orders[::-1], [], 9, winner), (tied, [], 9, "B6")]


def several_authorities(p: Params) -> list[Case]:
    orders = [order("S1", 30, 5), order("B1", 60, 20), order("D1", 70, 10)]
    winner = {"strictest": "S1", "most_local": "D1", "newest": "B1"}[p.between]
    return [(orders, [], 9, winner), (orders[::-1], [], 9, winner)]


def emergencies(p: Params) -> list[Case]:
    urgent = [order("D8", 55, emergency=True), order("S9", 50, emergency=True)]
    strict = [order("B1", 20), *urgent]
    return [
        (strict, [], 9, "S9" if p.emergency == "displaces_all" else "B1"),
        (strict, ["basin"], 9, "B1" if p.emergency == "voids_variances" else "S9"),
        ([order("B1", 50), *urgent], [], 9, "S9"),
        (urgent, ["state"], 9, "S9"),
    ]


def a_full_register(p: Params) -> list[Case]:
    basin = [order("B1", 38, 12, use="vines"), order("B2", 36, 20), order("B3", 34, 11)]
    rest = [order("D1", 5, 28, until="2025-07-03"), order("S1", 80, 25)]
    voice = {"named_use": "B1", "later_issued": "B2", "lower_cap": "B3"}[p.within]
    with_district = {"strictest": voice, "most_local": "D2", "newest": "S1"}[p.between]
    return [
        ([*rest, *basin], [], 9, "S1" if p.between == "newest" else voice),
        ([*rest, *basin, order("D2", 75)], [], 9, with_district),
    ]


def single_orders(p: Params) -> list[Case]:
    return [
        ([order("D1", 0)], [], 1, "D1"),
        ([order("B1", 40, use="pasture"), order("S1", 30) | {"from": "2025-07-10"}], [], 9, None),
    ]


GOALS = [neighbours, lapsed_orders, variances, one_authority, several_authorities, emergencies]
GROUPS = {group.__name__: group for group in [*GOALS, a_full_register, single_orders]}


@once
def rulings(work: Work, p: Params) -> dict[str, list[Any]]:
    user = {"headgate": 1, "area": "tarn/mill-race", "use": "vines", "entitlement": 20}
    calls = [
        (orders, user | {"variances": relief}, f"2025-07-{day:02}")
        for group in GROUPS.values()
        for orders, relief, day, _ in group(p)
    ]
    results = iter(work.call("src/ruling.js:ruling", calls))
    return {name: [next(results) for _ in group(p)] for name, group in GROUPS.items()}


def judge(work: Work, p: Params, name: str) -> None:
    for case, got in zip(GROUPS[name](p), rulings(work, p)[name], strict=True):
        orders, relief, day, winner = case
        caps = {o["id"]: o["cap"] for o in orders}
        want = {"cap": caps.get(winner, 100), "order": winner}
        expect_equal(got, want, f"July {day}, caps {caps}, variances {relief}")


@goal_for_each(list(GROUPS)[:-1])
def ruling_is_right_for(work: Work, p: Params, name: str) -> None:
    judge(work, p, name)


@guard
def a_single_order_binds_as_before(work: Work, p: Params) -> None:
    judge(work, p, "single_orders")
