from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

SLAB = 4096
Step = tuple[str, object]


def viola(*numbers: int) -> list[str]:
    return [f"suite/viola/{number}" for number in numbers]


def fetch(*numbers: int) -> list[Step]:
    return [("prefetch", name) for name in viola(*numbers)]


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    one, two, three, _, five = viola(1, 2, 3, 4, 5)
    odd = {"bytes": work.rng.randint(2600, 2700), "thumbnailBytes": 400}
    leases: list[Step] = [
        ("open", one),
        ("open", one),
        *fetch(2),
        ("clear", 0),
        ("close", 0),
        ("close", 0),
        ("close", 1),
    ]
    others: list[Step] = [("prefetch", name) for name in ("suite/oboe/4", "march/viola/4")]
    concerts = {
        "leak": (99 * SLAB, {}, leases),
        "victim": (4 * SLAB, {three: {"renderMs": 90}}, fetch(1, 1, 1, 3, 3, 2, 4, 5)),
        "weight": (
            4 * SLAB,
            dict.fromkeys(viola(*range(1, 9)), odd),
            fetch(*range(1, 9)),
        ),
        "trim": (24 * SLAB, {}, fetch(*range(1, 26))),
        "open": (4 * SLAB, {}, [("open", one), ("open", one), *fetch(2, 3, 4, 5, 6)]),
        "fold_out": (
            4 * SLAB,
            {three: {"bytes": 5 * SLAB}},
            [*fetch(1, 2, 3), ("open", three), ("close", 0)],
        ),
        "marks": (
            99 * SLAB,
            {},
            [*fetch(3, 4, 5, 6), *others, ("changed", "suite/viola/4"), ("changed", "suite//5")],
        ),
        "marked_open": (
            4 * SLAB,
            {},
            [("open", two), *fetch(3, 4), ("changed", "suite//2"), ("open", two), ("close", 0)],
        ),
        "mixed": (8 * SLAB, {five: {"renderMs": 90}}, fetch(1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9)),
        "hits": (99 * SLAB, {}, [*fetch(1), ("open", one), ("close", 0), ("open", one)]),
    }
    return dict(zip(concerts, work.call("probes/concert.js:play", concerts.values()), strict=True))


def released(work: Work, p: Params, concert: str) -> list[Any]:
    return [step["released"] for step in played(work, p)[concert]]


def first_eviction(work: Work, p: Params, concert: str) -> int | None:
    return next((at for at, pages in enumerate(released(work, p, concert)) if pages), None)


@goal
def bitmaps_and_listeners_are_given_back(work: Work, p: Params) -> None:
    want = [[], [], [], viola(2), [], [], viola(1)]
    expect_equal(released(work, p, "leak"), want, "releases round a clear, with two leases")
    expect(played(work, p)["leak"][-1]["listeners"] <= 1, "listeners are left on markings")


@goal
def the_right_page_is_evicted_first(work: Work, p: Params) -> None:
    page = {"least_recent": 1, "least_used": 2, "cheapest": 3}[p.victim]
    expect_equal(released(work, p, "victim")[-1][:1], viola(page), "the first page evicted")


@goal
def pages_are_weighed_as_the_hardware_does(work: Work, p: Params) -> None:
    fit = {"bitmap": 6, "with_thumbnail": 5, "slabs": 4}[p.weight]
    expect_equal(first_eviction(work, p, "weight"), fit, "the pages that fit in the budget")


@goal
def eviction_stops_at_the_right_load(work: Work, p: Params) -> None:
    gone = {"budget": 1, "three_quarters": 7, "half": 13}[p.trim_to]
    want: list[object] = [*[[]] * 24, viola(*range(1, gone + 1))]
    expect_equal(released(work, p, "trim"), want, "releases with room for 24 pages")


@goal
def open_pages_are_counted_and_spared(work: Work, p: Params) -> None:
    step = {"twice": 4, "once": 5, "free": 6}[p.open_pages]
    expect_equal(first_eviction(work, p, "open"), step, "the step of the first eviction")
    expect_equal(released(work, p, "open")[step][0], *viola(2))


@goal
def a_fold_out_page_is_handled(work: Work, p: Params) -> None:
    [page] = viola(3)
    want = {
        "not_kept": [[None, [page]], [page, []], [None, [page]]],
        "refused": [["RangeError", [page]], ["RangeError", [page]], [None, []]],
        "kept_alone": [[None, viola(1, 2)], [page, []], [None, []]],
    }[p.oversize]
    got = [[step["result"], step["released"]] for step in played(work, p)["fold_out"][2:]]
    expect_equal(got, want, "results and releases of prefetch, open and close")


@goal
def a_marking_drops_the_right_pages(work: Work, p: Params) -> None:
    want = {
        "page": [viola(4), viola(5)],
        "onwards": [viola(4, 5, 6), []],
        "spread": [viola(4, 5), ["suite/oboe/4"]],
    }[p.marking]
    got = [sorted(pages) for pages in released(work, p, "marks")[-2:]]
    expect_equal(got, want, "releases after a viola's mark, then the conductor's")
    *_, changed, opened, closed = played(work, p)["marked_open"]
    expect(viola(2)[0] not in changed["released"], "an open page was released")
    expect_equal([opened["rendered"], closed["released"]], [viola(2)] * 2, "a marked open page")


@goal
def a_round_of_eviction_takes_pages_in_order(work: Work, p: Params) -> None:
    order = {
        "least_recent": [1, 2, 3, 4, 5],
        "least_used": [4, 5, 6, 7, 8],
        "cheapest": [5, 1, 2, 3, 4],
    }[p.victim]
    gone = {"budget": 1, "three_quarters": 3, "half": 5}[p.trim_to]
    expect_equal(released(work, p, "mixed")[-1], viola(*order[:gone]), "the pages evicted")


@guard
def a_cached_page_is_not_rendered_again(work: Work, p: Params) -> None:
    got = [[step["rendered"], step["released"], step["result"]] for step in played(work, p)["hits"]]
    [page] = viola(1)
    expect_equal(got, [[[page], [], None], [[], [], page], [[], [], None], [[], [], page]])
