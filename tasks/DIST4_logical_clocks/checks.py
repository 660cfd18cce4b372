from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

ROSTER = """name,role,depth
top,controller,0
rope,rigger,40
aid,medic,90
far,searcher,150
dig,searcher,150
"""


def entry(name: str, seconds: int, counter: int = 0, **fields: object) -> dict[str, object]:
    author, number = name.split(":")
    return {
        "author": author,
        "number": int(number),
        "stamp": [seconds, counter],
        "text": "…",
        **fields,
    }


def report(name: str, seconds: int, condition: str, **seen: int) -> dict[str, object]:
    return entry(name, seconds, casualty="C1", condition=condition, seen=seen)


@once
def logged(work: Work, p: Params) -> dict[str, Any]:
    t = 60 * work.rng.randint(500, 900) + 7
    condition = ["condition", "C1"]
    runs = {
        "drift": [
            t,
            "write",
            "write",
            entry("top:1", t + 50, 3),
            "write",
            t - 20,
            "write",
            t + 51,
            "write",
        ],
        "future": [
            t,
            entry("aid:1", t + p.skew + 1, 2),
            "entries",
            "write",
            entry("top:1", t + p.skew, 4),
            "write",
        ],
        "counter": [t, entry("top:1", t + 5, p.digits - 1), "write", "write", t + 100, "write"],
        "waiting": [
            t,
            entry("far:2", t + 4, seen={"far": 1, "top": 1}),
            entry("aid:1", t + 5, re="far:2", seen={"far": 2, "top": 1}),
            entry("dig:1", t + 6, re="top:1", seen={"top": 1}),
            "entries",
            entry("far:1", t + 1),
            "entries",
            entry("top:1", t + 2),
            "entries",
        ],
        "ties": [t, *[entry(f"{name}:1", t) for name in ("far", "aid", "top", "dig")], "entries"],
        "rivals": [
            t,
            report("dig:1", t + 1, "critical"),
            report("far:1", t + 5, "walking"),
            report("aid:1", t + 2, "assisted", dig=1),
            report("top:1", t + 3, "stretcher"),
            condition,
            ["condition", "C2"],
        ],
        "tied_rivals": [
            t,
            report("top:1", t, "assisted"),
            report("dig:1", t, "stretcher"),
            report("far:1", t, "walking"),
            condition,
            "entries",
        ],
        "settled": [
            t,
            "write",
            entry("far:1", t + 1, seen={"rope": 1}),
            entry("dig:1", t + 2, seen={"rope": 1, "far": 1}),
            entry("aid:1", t + 3, seen={"rope": 1}),
            entry("top:1", t + 4, seen={"rope": 1}),
            ["settled"],
        ],
        "echo": [t, entry("top:1", t - 5), entry("top:1", t - 5), entry("far:1", t - 9), "entries"],
    }
    results = work.call("probes/handset.py:play", [(ROSTER, steps) for steps in runs.values()])
    return dict(zip(runs, results, strict=True)) | {"t": t}


def tied(p: Params) -> list[str]:
    order = {
        "by_name": "aid dig far top",
        "by_roster": "top aid far dig",
        "deepest": "dig far aid top",
    }
    return [f"{name}:1" for name in order[p.tie].split()]


@goal
def stamps_never_go_back_and_entries_say_what_they_saw(work: Work, p: Params) -> None:
    runs = logged(work, p)
    t = runs["t"]
    stamps = [[t, 0], [t, 1], [t + 50, 4], [t + 50, 5], [t + 51, 0]]
    seen = [{}, {"rope": 1}, *[{"rope": n, "top": 1} for n in (2, 3, 4)]]
    expect_equal(
        runs["drift"], [[n + 1, stamps[n], seen[n]] for n in range(5)], "number, stamp and seen"
    )


@goal
def an_entry_from_the_future_is_handled(work: Work, p: Params) -> None:
    runs = logged(work, p)
    *before, first, second = runs["future"]
    t = runs["t"]
    expect_equal(before, ["beep", []] if p.future == "refused" else [["aid:1"]], "the reception")
    want = [[t + p.skew, 1] if p.future == "capped" else [t, 0], [t + p.skew, 5]]
    expect_equal([first[1], second[1]], want, "stamps after one past the limit, then one at it")


@goal
def a_full_counter_is_handled(work: Work, p: Params) -> None:
    runs = logged(work, p)
    t = runs["t"]
    full = {"borrow": [2, [t + 6, 0]], "error": "beep", "next_minute": [2, [t + 53, 0]]}[
        p.full_counter
    ]
    want = [[1, [t + 5, p.digits]], full, [2 if full == "beep" else 3, [t + 100, 0]]]
    expect_equal(
        [got if got == "beep" else got[:2] for got in runs["counter"]], want, "numbers and stamps"
    )


@goal
def entries_wait_for_the_right_predecessors(work: Work, p: Params) -> None:
    most = ["far:1", "far:2", "aid:1"]
    early = {
        "all_seen": [[], most[:1]],
        "author_and_parent": [[], most],
        "parent_only": [most[1:], most],
    }
    want = [*early[p.wait_for], ["far:1", "top:1", "far:2", "aid:1", "dig:1"]]
    expect_equal(logged(work, p)["waiting"], want, "the entries shown as the gaps fill")


@goal
def equal_stamps_have_one_order(work: Work, p: Params) -> None:
    expect_equal(logged(work, p)["ties"], [tied(p)], "the order")


@goal
def rival_reports_are_settled_as_specified(work: Work, p: Params) -> None:
    want = {"latest": "walking", "gravest": "stretcher", "medic": "assisted"}[p.rival]
    expect_equal(
        logged(work, p)["rivals"], [want, None], "a casualty with reports, and one without"
    )
    expect_equal(
        logged(work, p)["drift"][-1][2], {"rope": 4, "top": 1}, "what a new report has seen"
    )


@goal
def rival_reports_of_one_instant_are_settled(work: Work, p: Params) -> None:
    order = [name for name in tied(p) if name != "aid:1"]
    last = "stretcher" if order[-1] == "dig:1" or p.rival == "gravest" else "assisted"
    expect_equal(logged(work, p)["tied_rivals"], [last, order], "the condition and the order")
    want = {"latest": "walking", "gravest": "stretcher", "medic": "assisted"}[p.rival]
    expect_equal(logged(work, p)["rivals"][0], want, "the condition when the stamps differ")


@goal
def the_right_entries_are_settled(work: Work, p: Params) -> None:
    more = {"everyone": [], "majority": ["far:1"], "surface": ["top:1"]}[p.settled]
    expect_equal(logged(work, p)["settled"][-1], ["rope:1", *more], "the settled entries")


@guard
def repeats_are_still_shown_once_in_order_of_time(work: Work, p: Params) -> None:
    expect_equal(logged(work, p)["echo"], [["far:1", "top:1"]], "the entries")
