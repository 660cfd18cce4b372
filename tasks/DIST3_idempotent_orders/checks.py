from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

HOUR = 3600
BODY = {"turnout": "C7", "megalitres": 4, "note": "08:01"}


def granted(delivery: int) -> dict[str, object]:
    return {"status": 201, "body": {"delivery": delivery}}


def error(status: int, name: str) -> dict[str, object]:
    return {"status": status, "body": {"error": name}}


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    order = {"farm": "f-31", "handset": "h1", "key": work.rng.token(), "body": BODY}
    keyless = {name: value for name, value in order.items() if name != "key"}

    def changed(**fields: object) -> dict[str, object]:
        return order | {"body": BODY | fields}

    def spaced(*requests: object) -> list[object]:
        return [(60 * n, request) for n, request in enumerate(requests)]

    shuffled = order | {"body": dict(reversed(BODY.items()))}
    life = p.hours * HOUR
    days: dict[str, tuple[object, list[str]]] = {
        "race": ([(0, order)] * 3 + [(60, order)], []),
        "scope": (
            spaced(
                order, order | {"farm": "f-32"}, order | {"handset": "h2"}, changed(turnout="D2")
            ),
            [],
        ),
        "changed": (
            spaced(
                order,
                shuffled,
                changed(note="08:03"),
                changed(megalitres=5),
                order,
                order | {"farm": "f-9"},
            ),
            [],
        ),
        "slow": ([(0, order), (4, order)], []),
        "full": (spaced(order, order, order | {"farm": "f-9"}), ["canal_full"]),
        "over": (spaced(order, order), ["over_allocation"]),
        "reply_lost": (spaced(order, order, order), ["reply_lost"]),
        "request_lost": (spaced(order, order), ["request_lost"]),
        "recovery": ([(0, order), (60, order), (63, order)], ["request_lost"]),
        "life": (
            [(at, order) for at in (0, life - 60, life + 60, 23 * HOUR + 1800, 24 * HOUR + 60)],
            [],
        ),
        "plain": (spaced(keyless, keyless, changed(megalitres=0), order), []),
    }
    return dict(zip(days, work.call("probes/orders.js:play", days.values()), strict=True))


def busy(p: Params) -> object:
    pending = {"status": 202, "body": {"pending": True}}
    return {"conflict": error(409, "in_progress"), "accepted": pending, "wait": granted(1)}[
        p.in_flight
    ]


@goal
def simultaneous_repeats_release_water_once(work: Work, p: Params) -> None:
    day = played(work, p)["race"]
    expect_equal(
        [len(day["calls"]), day["answers"][-1]], [1, granted(1)], "calls, and a later answer"
    )


@goal
def keys_have_the_agreed_scope(work: Work, p: Params) -> None:
    calls = played(work, p)["scope"]["calls"]
    third = {"farm": [], "farm_and_turnout": [["f-31", "D2"]], "farm_and_handset": [["f-31", "C7"]]}
    want = [["f-31", "C7"], ["f-32", "C7"], *third[p.scope]]
    expect_equal([[call["farm"], call["turnout"]] for call in calls], want, "the releases")
    expect(len({call["ref"] for call in calls}) == len(calls), "two orders share a ref")


@goal
def a_repeat_with_another_body_is_handled(work: Work, p: Params) -> None:
    same, reused = granted(1), error(422, "key_reused")
    middle = {
        "reject": [reused, reused],
        "replay": [same, same],
        "reject_unless_note": [same, reused],
    }
    want = [same, same, *middle[p.changed], same, granted(2)]
    expect_equal(played(work, p)["changed"]["answers"], want, "the answers")


@goal
def a_repeat_in_flight_gets_the_agreed_answer(work: Work, p: Params) -> None:
    expect_equal(played(work, p)["slow"]["answers"], [granted(1), busy(p)], "the answers")


@goal
def refusals_are_remembered_as_agreed(work: Work, p: Params) -> None:
    days = played(work, p)
    full, over = error(403, "canal_full"), error(403, "over_allocation")
    want = [full, full, granted(1)] if p.refusal == "remembered" else [full, granted(1), granted(2)]
    expect_equal(days["full"]["answers"], want, "a full canal, a repeat, and another farm")
    expect_equal(
        days["over"]["answers"],
        [over, granted(1) if p.refusal == "forgotten" else over],
        "over allocation",
    )


@goal
def a_timeout_is_followed_up_as_agreed(work: Work, p: Params) -> None:
    later = error(409, "call_the_office") if p.unknown == "freeze" else granted(1)
    methods = {
        "resend": ("release release", "release release"),
        "ask_first": ("release lookUp", "release lookUp release"),
        "freeze": ("release", "release"),
    }[p.unknown]
    for name, want, repeats in zip(("reply_lost", "request_lost"), methods, (2, 1), strict=True):
        day = played(work, p)[name]
        expect_equal(day["answers"], [error(504, "unknown"), *[later] * repeats], name)
        expect_equal([call["method"] for call in day["calls"]], want.split(), f"calls ({name})")
        expect(len({call["ref"] for call in day["calls"]}) == 1, "the ref changed")


@goal
def a_follow_up_counts_as_in_flight(work: Work, p: Params) -> None:
    days = played(work, p)
    want = [error(409, "call_the_office")] * 2 if p.unknown == "freeze" else [granted(1), busy(p)]
    expect_equal(days["recovery"]["answers"][1:], want, "two repeats after a timeout")
    expect_equal(days["slow"]["answers"][1], busy(p), "a repeat of a first attempt")


@goal
def orders_are_forgotten_on_time(work: Work, p: Params) -> None:
    deliveries = {
        "from_first": [1, 1, 2, 3, 3],
        "sliding": [1, 1, 1, 2, 2],
        "end_of_day": [1, 1, 1, 1, 2],
    }
    expect_equal(
        played(work, p)["life"]["answers"],
        [granted(n) for n in deliveries[p.expiry]],
        "the answers",
    )


@guard
def keyless_and_invalid_orders_are_as_before(work: Work, p: Params) -> None:
    invalid = {"status": 400, "body": {"error": "invalid", "field": "megalitres"}}
    expect_equal(played(work, p)["plain"]["answers"], [granted(1), granted(2), invalid, granted(3)])
