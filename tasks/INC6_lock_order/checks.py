from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

# "auger" is first in every lock order.
BENCH = [
    {"name": "auger", "kind": "reader", "stop": 90},
    {"name": "dryer", "kind": "store", "stop": 50, "also": ["kiln"]},
    {"name": "mill", "kind": "store", "stop": 70},
    {"name": "sieve", "kind": "handler", "stop": 30},
]
ORDERS = {"name": "dryer mill sieve", "track": "mill dryer sieve", "kind": "sieve dryer mill"}


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    day = work.rng.randint(10, 20)
    jobs = [
        {
            "name": name,
            "sampled_on": f"2025-03-{day}",
            "minutes": p.short_minutes + longer,
            "urgent": name == "urgent",
        }
        for name, longer in [
            ("a", 1),
            ("b", 1),
            ("c", 1),
            ("quick", 0),
            ("urgent", 1),
            ("old", 1),
        ]
    ]
    jobs[-1]["sampled_on"] = "2025-02-01"
    runs = {
        "names": [
            "a request kiln? dryer",
            "b request kiln",
            "c request dryer",
            "b finish",
            "a release kiln",
        ],
        "order": [
            "a request mill",
            "b request sieve",
            "c request dryer",
            "old request sieve mill dryer",
        ]
        + [f"{who} finish" for who in holders(p)],
        "behind_free": ["a request mill", "b request mill", "a request auger"],
        "behind_taken": ["a request mill", "b request auger?", "a request auger"],
        "queue": [*[f"{who} request kiln" for who in ("a", "b", "old", "urgent")], "a finish"],
        "overtaking": [
            "a request dryer?",
            "b request kiln",
            "quick request dryer?",
            "c request dryer?",
        ],
        "alone": ["a request mill?", "b request mill", "a request mill"],
        "together": ["a request mill?", "b request mill?", "a request mill"],
        "again": ["a request mill", "a request mill?", "a release mill", "a release mill"],
        "crowd": [
            "a request mill?",
            "b request mill",
            "urgent request mill",
            "old request mill",
            "quick request mill?",
            "a finish",
            "quick finish",
        ],
        "errors": [
            "a request kettle",
            "a request mill",
            "b request mill",
            "b request auger",
            "b release mill",
            "a release mill",
        ],
    }
    results = work.call("probes/weekend.py:play", [(BENCH, jobs, steps) for steps in runs.values()])
    return dict(zip(runs, results, strict=True))


def holders(p: Params) -> list[str]:
    return [{"mill": "a", "sieve": "b", "dryer": "c"}[name] for name in ORDERS[p.order].split()]


def state(result: object, held: dict[str, str], **waits: str) -> dict[str, object]:
    return {"result": result, "held": held, "waits": waits}


@goal
def names_are_one_lock_and_cancelled_jobs_leave_the_queue(work: Work, p: Params) -> None:
    steps = played(work, p)["names"]
    expect_equal(steps[2], state(False, {"a": "dryer"}, b="dryer", c="dryer"), "under two names")
    expect_equal(
        [steps[-1]["held"], steps[-1]["waits"]], [{"c": "dryer"}, {}], "after a cancellation"
    )


@goal
def claims_are_taken_in_the_lock_order(work: Work, p: Params) -> None:
    waits = [step["waits"].get("old") for step in played(work, p)["order"][3:]]
    expect_equal(waits, [*ORDERS[p.order].split(), None], "what the job queued for, in turn")


@goal
def asking_backwards_is_handled(work: Work, p: Params) -> None:
    free = {
        "refused": state("refused", {"a": "mill"}, b="mill"),
        "if_free": state(True, {"a": "auger mill"}, b="mill"),
        "start_over": state(False, {"a": "auger", "b": "mill"}, a="mill"),
    }[p.backwards]
    expect_equal(played(work, p)["behind_free"][-1], free, "for a free instrument")
    taken = state("refused", {"a": "mill", "b": "auger?"})
    if p.backwards == "start_over":
        taken = state(False, {"b": "auger?"}, a="auger")
    expect_equal(played(work, p)["behind_taken"][-1], taken, "for one that is held")


@goal
def the_right_waiter_is_served(work: Work, p: Params) -> None:
    winner = {"arrival": "b", "urgent": "urgent", "oldest_sample": "old"}[p.queue]
    expect_equal(played(work, p)["queue"][-1]["held"], {winner: "dryer"}, "the holders")


@goal
def shared_claims_overtake_only_as_agreed(work: Work, p: Params) -> None:
    want = [True, False, p.overtaking != "never", p.overtaking == "always"]
    expect_equal([step["result"] for step in played(work, p)["overtaking"]], want, "the grants")


@goal
def upgrades_are_handled(work: Work, p: Params) -> None:
    alone = {
        "if_alone": state(True, {"a": "mill"}, b="mill"),
        "refused": state("refused", {"a": "mill?"}, b="mill"),
        "requeue": state(False, {"b": "mill"}, a="mill"),
    }[p.upgrade]
    expect_equal(played(work, p)["alone"][-1], alone, "as the only holder")
    together = state("refused", {"a": "mill?", "b": "mill?"})
    if p.upgrade == "requeue":
        together = state(False, {"b": "mill?"}, a="mill")
    expect_equal(played(work, p)["together"][-1], together, "as one of two holders")


@goal
def asking_again_is_handled(work: Work, p: Params) -> None:
    _, asked, first, second = played(work, p)["again"]
    expect_equal(
        asked, state("refused" if p.again == "refused" else True, {"a": "mill"}), "asking again"
    )
    want = [{"a": "mill"}, False] if p.again == "counted" else [{}, True]
    expect_equal([first["held"], second["result"] == "refused"], want, "two releases")


@goal
def a_crowded_instrument_changes_hands_in_order(work: Work, p: Params) -> None:
    *_, after_a, after_quick = played(work, p)["crowd"]
    winner = {{"arrival": "b", "urgent": "urgent", "oldest_sample": "old"}[p.queue]: "mill"}
    first = winner if p.overtaking == "never" else {"quick": "mill?"}
    expect_equal([after_a["held"], after_quick["held"]], [first, winner], "the holders")
    expect_equal(
        played(work, p)["queue"][-1]["held"], dict.fromkeys(winner, "dryer"), "by another name"
    )


@guard
def misuse_is_still_refused(work: Work, p: Params) -> None:
    steps = played(work, p)["errors"]
    expect_equal(
        [step["result"] for step in steps[:5]], ["refused", True, False, "refused", "refused"]
    )
    expect_equal(steps[-1]["held"], {"b": "mill"}, "after a release")
