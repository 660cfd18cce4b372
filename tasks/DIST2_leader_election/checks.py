from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

# name: bank, priority, gates. "f" is the standby.
MEMBERS = {
    "a": ("north", 40, [1]),
    "b": ("north", 60, [2]),
    "c": ("north", 20, [3]),
    "d": ("north", 70, [4]),
    "e": ("south", 50, [5]),
    "f": ("south", 80, [6]),
    "g": ("south", 10, list(range(7, 12))),
}
BY_PRIORITY = "fdbeacg"


def say(kind: str, sender: str, term: int, **fields: object) -> dict[str, object]:
    return {"kind": kind, "sender": sender, "term": term, **fields}


def ask(
    sender: str, term: int, plan: tuple[int, int] = (9, 99), *, handover: bool = False
) -> dict[str, object]:
    return say("request", sender, term, plan_term=plan[0], plan_index=plan[1], handover=handover)


def votes(voters: str, term: int = 1) -> list[object]:
    return [say("vote", voter, term, granted=True) for voter in voters]


def acks(senders: str, index: int = 7) -> list[object]:
    return [say("ack", sender, 1, plan_index=index) for sender in senders]


@once
def benched(work: Work, p: Params) -> dict[str, Any]:
    members = [
        {"name": name, "bank": bank, "priority": priority, "gates": gates, "standby": name == "f"}
        for name, (bank, priority, gates) in MEMBERS.items()
    ]
    site = {"timeout": p.timeout, "step": p.step, "heartbeat": 3, "members": members}
    t, term = p.timeout, 7 * work.rng.randint(1, 6) + 1  # So that "c" never has rank 0.
    win = ["wait", *votes("bcdefg")]
    beat = say("heartbeat", "e", term)
    plans = [("d", (1, 9)), ("d", (3, 5)), ("c", (2, 7)), ("d", (2, 7)), ("d", (2, 6))]
    runs: dict[str, tuple[str, list[object]]] = {
        "restart": ("a", [ask("b", term), "restart", ask("d", term), ask("b", term), ask("x", 99)]),
        "own_vote": ("a", ["wait", "restart", ask("d", 1)]),
        "echoes": (
            "a",
            ["wait", "wait", *votes("bcdefg"), *votes("eeeeeexyzuvw", 2), *votes("bcdfg", 2)],
        ),
        "north": ("a", ["wait", *votes("bcdef")]),
        "big_pier": ("a", ["wait", *votes("gbc")]),
        "plans": ("a", [ask(who, term + n, plan) for n, (who, plan) in enumerate(plans)]),
        "junior": ("a", [beat, t - 1, ask("c", term + 1)]),
        "senior": ("a", [beat, t - 1, ask("d", term + 1)]),
        "lapsed": ("c", [beat, t, ask("g", term + 1)]),
        "timers": ("c", ["wait", "wait", 4, say("heartbeat", "e", 3), "wait"]),
        "standby": ("f", ["wait", "wait", say("heartbeat", "e", 7), "wait"]),
        "asked": ("f", [beat, say("take_over", "e", term)]),
        "cut_off": ("a", [*win, t - 1, 1]),
        "one_bank": ("a", [*win, 2, *acks("bcd"), t - 2]),
        "heir": (
            "a",
            [
                *win,
                *acks("b", 12),
                t - 1,
                *acks("cg", 8),
                *votes("def"),
                1,
                *acks("e"),
                *acks("c", 9),
                1,
                *acks("g"),
                *acks("f", 20),
                "resign",
            ],
        ),
        "no_heir": ("a", [*win, *acks("f"), "resign"]),
        "take_over": ("b", [beat, say("take_over", "e", term - 1), say("take_over", "e", term)]),
        "handover": ("a", [beat, ask("c", term + 1, handover=True)]),
        "old_terms": ("a", [beat, say("heartbeat", "b", term - 1), "restart", ask("b", term - 1)]),
    }
    results = work.call("probes/bench.py:play", [(site, *run) for run in runs.values()])
    return dict(zip(runs, results, strict=True))


def granted(step: Any) -> list[Any]:
    return [message["granted"] for message in step["sent"] if message["kind"] == "vote"]


def patience(p: Params, name: str, term: int) -> int:
    place = list(MEMBERS).index(name)
    ranks = {
        "by_priority": BY_PRIORITY.index(name),
        "by_list": place,
        "rotating": (place + term) % 7,
    }
    return int(p.timeout + ranks[p.stagger] * p.step)


def cut_off(p: Params) -> list[object]:
    return [
        *{
            "step_down": ("follower", 1),
            "hold_gates": ("leader", 1),
            "stand_again": ("candidate", 2),
        }[p.isolated],
        False,
    ]


@goal
def each_vote_is_given_and_counted_once(work: Work, p: Params) -> None:
    runs = benched(work, p)
    got = [granted(step) for step in runs["restart"]]
    expect_equal(got, [[True], [], [False], [True], []], "votes round a restart, and to a stranger")
    expect_equal(granted(runs["own_vote"][-1]), [False], "a restarted candidate's vote")
    roles = [runs["echoes"][at]["state"][0] for at in (-6, -1)]
    expect_equal(roles, ["candidate", "leader"], "after stale and repeated votes, then real ones")


@goal
def a_candidate_leads_on_the_right_quorum(work: Work, p: Params) -> None:
    needed = {"heads": (3, 3), "gates": (5, 1), "heads_and_both_banks": (4, 3)}[p.quorum]
    for run, count in zip(("north", "big_pier"), needed, strict=True):
        leads = [step["state"][0] == "leader" for step in benched(work, p)[run]]
        expect_equal(
            leads, [n >= count for n in range(len(leads))], f"leading after each vote ({run})"
        )


@goal
def votes_go_only_to_fresh_plans(work: Work, p: Params) -> None:
    by_index = p.fresh == "index_only"
    want = [by_index, not by_index, p.fresh != "then_priority", True, False]
    steps = benched(work, p)["plans"]
    expect_equal([granted(step) for step in steps], [[x] for x in want], "votes at plan (2, 7)")
    expect_equal(steps[-1]["state"][1] - steps[0]["state"][1], 4, "terms adopted")


@goal
def a_working_leader_is_not_disturbed(work: Work, p: Params) -> None:
    held = [[] if p.sticky == "ignore" else [False], 0]
    moved = [[True], 1]
    want = {
        "junior": held,
        "senior": moved if p.sticky == "unless_senior" else held,
        "lapsed": moved,
        "handover": moved,
    }
    for run, outcome in want.items():
        first, *_, last = benched(work, p)[run]
        got = [granted(last), last["state"][1] - first["state"][1]]
        expect_equal(got, outcome, f"the vote and the rise in term ({run})")


@goal
def controllers_stand_in_turn(work: Work, p: Params) -> None:
    waits = [benched(work, p)["timers"][at]["result"] for at in (0, 1, 4)]
    expect_equal(waits, [patience(p, "c", term) for term in (0, 1, 3)], "ticks until standing")


@goal
def a_standby_stands_only_when_it_may(work: Work, p: Params) -> None:
    runs = benched(work, p)
    waits = [runs["standby"][at]["result"] for at in (0, 1, 3)]
    stood = {
        "votes_only": [False] * 3,
        "last_resort": [True] * 3,
        "needs_one_try": [True, False, True],
    }
    expect_equal([wait is not None for wait in waits], stood[p.standby], "whether it stood")
    role = "follower" if p.standby == "votes_only" else "candidate"
    expect_equal(runs["asked"][-1]["state"][0], role, "a standby that is asked to take over")


@goal
def a_standby_and_a_pier_wait_their_turns(work: Work, p: Params) -> None:
    runs, wait = benched(work, p), patience(p, "f", 0)
    want = {"votes_only": None, "last_resort": 3 * wait, "needs_one_try": wait}[p.standby]
    got = [runs["standby"][0]["result"], runs["timers"][0]["result"]]
    expect_equal(got, [want, patience(p, "c", 0)], "ticks until standing")


@goal
def a_leader_that_is_cut_off_stops_commanding(work: Work, p: Params) -> None:
    *_, before, after = benched(work, p)["cut_off"]
    expect_equal(
        [before["state"], after["state"]],
        [["leader", 1, True], cut_off(p)],
        "role, term and command",
    )


@goal
def staying_in_touch_takes_the_same_quorum(work: Work, p: Params) -> None:
    runs = benched(work, p)
    want = ["leader", 1, True] if p.quorum == "heads" else cut_off(p)
    expect_equal(runs["one_bank"][-1]["state"], want, "a leader that hears only its own bank")
    expect_equal(runs["cut_off"][-1]["state"], cut_off(p), "a leader that hears nobody")


@goal
def a_resigning_leader_hands_over_to_the_right_heir(work: Work, p: Params) -> None:
    runs = benched(work, p)
    heir, last = {"most_current": "c", "senior": "e", "latest_ack": "g"}[p.heir], runs["heir"][-1]
    want = [heir, ["follower", 1, False], [say("take_over", "a", 1, to=heir)]]
    expect_equal([last["result"], last["state"], last["sent"]], want, "the result, state and mail")
    last = runs["no_heir"][-1]
    expect_equal([last["result"], last["state"][0]], [None, "leader"], "resigning with no heir")
    _, stale, asked = runs["take_over"]
    flags = [message["handover"] for message in asked["sent"]]
    expect_equal([stale["sent"], flags], [[], [True] * 6], "a stale, then a current take_over")


@guard
def old_terms_are_still_turned_away(work: Work, p: Params) -> None:
    first, stale, _, asked = benched(work, p)["old_terms"]
    term = first["state"][1]
    expect_equal(
        [stale["leader"], stale["sent"]], ["e", [say("ack", "a", term, to="b", plan_index=7)]]
    )
    expect_equal(asked["sent"], [say("vote", "a", term, to="b", granted=False)])
