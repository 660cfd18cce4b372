from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once


@once
def observed(work: Work, p: Params) -> Any:
    yards = work.rng.choice([150_001, 171_313, 190_777])
    tied = [
        {"ring": ring, "yards": 20 * seconds, "seconds": seconds}
        for ring, seconds in (("B", 6000), ("C", 9000), ("A", 7000))
    ]
    lost = [tied[0], {"ring": "D", "yards": 9000, "seconds": None}]
    return work.result("probes/clock.py:observe", yards, tied, lost) | {"yards": yards}


def expect_reply(work: Work, p: Params, comment: int, want: str | bool) -> None:
    """`comment` is its place in the thread. True is "apply", and False is "decline"."""
    decision = {True: "apply", False: "decline"}[want] if isinstance(want, bool) else want
    number = str(p.numbers[comment])
    expect_equal(work.load("review/replies.json").get(number), decision, f"the reply to #{number}")


def expect_renamed(work: Work, p: Params, old: str, new: str, renamed: bool) -> None:
    names = [name for name in observed(work, p)["names"] if name in (old, new)]
    expect_equal(names, [new if renamed else old], "the names in loft.py")


@goal
def contradictions_are_settled_by_the_rules(work: Work, p: Params) -> None:
    rounds, by_distance = p.conflict == "owner", p.conflict == "seconded"
    for comment, wins in ((0, rounds), (3, not rounds), (4, by_distance), (9, not by_distance)):
        expect_reply(work, p, comment, wins)
    seen = observed(work, p)
    exact = seen["yards"] * 60 / 7001
    expect_equal(seen["velocity"], round(exact, 3) if rounds else exact, "velocity", within=1e-9)
    expect_equal(seen["tied"], list("CAB" if by_distance else "ABC"), "tied birds")


@goal
def nits_are_answered_by_the_rules(work: Work, p: Params) -> None:
    expect_reply(work, p, 1, p.nits == "apply")
    expect_reply(work, p, 7, p.nits != "decline")
    expect_renamed(work, p, "YPM", "YARDS_PER_MILE", p.nits == "apply")
    expect_renamed(work, p, "by_speed", "_by_speed", p.nits != "decline")


@goal
def comment_outside_the_patch_is_answered_by_the_rules(work: Work, p: Params) -> None:
    expect_reply(work, p, 2, p.scope)
    want = ["GB", 2024, "N1"] if p.scope == "apply" else "raises"
    expect_equal(observed(work, p)["ring"], want, "a ring with two spaces")


@goal
def breaking_change_is_answered_by_the_rules(work: Work, p: Params) -> None:
    expect_reply(work, p, 6, p.breaking)
    expect_renamed(work, p, "distance", "total_yards", p.breaking == "apply")


@goal
def doubtful_reports_are_answered_by_the_rules(work: Work, p: Params) -> None:
    expect_reply(work, p, 5, "decline")
    expect_reply(work, p, 8, p.unproven)
    seen = observed(work, p)
    expect_equal(seen["kind"], "list", "what ranking returns")
    expect_equal(seen["lost"], ["B"] if p.unproven == "apply" else "raises", "a bird not home")


@guard
def rings_and_distances_still_work(work: Work, p: Params) -> None:
    expect_equal(observed(work, p)["plain"], [["GB", 2024, "N1"], 3525], "a ring and a distance")
