from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once

REFUSED = Raised("ClaimError")


def team(**leader: object) -> dict[str, Any]:
    members = [
        {"name": "Vol", "leader": "Lead"},
        {"name": "Lead", "leader": "Warden", "limit": 10_000, "deputy": "Second"} | leader,
        {"name": "Second", "leader": "Warden"},
        {"name": "Warden", "leader": "Chair", "limit": 30_000},
        {"name": "Chair", "limit": 90_000},
        {"name": "Purse", "leader": "Chair"},
    ]
    return {"treasurer": "Purse", "members": members}


def claim(*pounds: float, **line: object) -> dict[str, Any]:
    return {"lines": [{"amount": f"{amount:.2f}"} | line for amount in pounds]}


@once
def routed(work: Work, p: Params) -> dict[str, Any]:
    gone = [["2026-05-01", "2026-05-20"]]
    old = [claim(200) | {"days_ago": p.window + 1}, claim(500) | {"by": "Second"}]
    foreign = [{"amount": "24500", "currency": "HUF"}, {"amount": "10.00", "currency": "NOK"}]
    filings = {
        "foreign": (None, {"lines": foreign}, []),
        "many lines": (team(), claim(80, 70), old),
        "split": (team(), claim(101), [*old, claim(200) | {"days_ago": p.window}]),
        "large": (team(), claim(900), []),
        "too large": (team(), claim(900.01), []),
        "dinner": (team(), claim(40, shared_with=["Lead"]), []),
        "snack": (team(), claim(40, shared_with=["Chair", "Second"]), []),
        "away": (team(away=gone), claim(40), []),
        "away, no deputy": (team(away=gone, deputy="Vol"), claim(40), []),
        "lost": (team(), claim(40, receipt=False), []),
        "soaked": (team(), claim(40, receipt=False) | {"callout": 17}, []),
        "feast": (team(), claim(250, shared_with=["Warden"]), []),
        "small": (team(), claim(100), []),
        "empty": (team(), claim(), []),
    }
    return dict(
        zip(filings, work.call("probes/members_site.py:file", filings.values()), strict=True)
    )


def chain(p: Params, *line: str) -> list[str]:
    picks = {"only_able": line[-1:], "everyone": line, "leader_and_able": (line[0], line[-1])}
    return list(picks[p.chain])


@goal
def rates_quoted_per_ten_or_hundred_are_converted(work: Work, p: Params) -> None:
    expect_equal(routed(work, p)["foreign"], [5170, 73], "pence")


@goal
def authority_is_sought_for_the_right_amount(work: Work, p: Params) -> None:
    want = {"total": "Warden Warden", "largest_line": "Lead Warden", "rolling": "Warden Chair"}
    got = [routed(work, p)[name][-1] for name in ("many lines", "split")]
    expect_equal(got, want[p.amount].split(), "the last signers")


@goal
def large_claims_go_up_the_line(work: Work, p: Params) -> None:
    expect_equal(routed(work, p)["large"], chain(p, "Lead", "Warden", "Chair"), "signers")
    expect_equal(routed(work, p)["too large"], REFUSED, "a claim above every limit")


@goal
def nobody_signs_alone_for_their_own_dinner(work: Work, p: Params) -> None:
    want = {"passed_over": "Warden", "treasurer_instead": "Purse", "treasurer_too": "Lead Purse"}
    expect_equal(routed(work, p)["dinner"], want[p.interested].split(), "an interested leader")
    expect_equal(routed(work, p)["snack"], ["Lead"], "interests of people who do not sign")


@goal
def absence_is_handled_by_the_standing_order(work: Work, p: Params) -> None:
    got = routed(work, p)
    want = {"deputy": "Second Lead", "passed_over": "Warden Warden", "waits": "Lead Lead"}[p.away]
    expect_equal(got["away"] + got["away, no deputy"], want.split(), "signers")
    expect_equal(got["large"][-1], "Chair", "the last signer, with nobody away")


@goal
def missing_receipts_are_handled_by_the_standing_order(work: Work, p: Params) -> None:
    want: dict[str, list[object]] = {
        "refused": [REFUSED, REFUSED],
        "treasurer": [["Lead", "Purse"]] * 2,
        "callouts_exempt": [REFUSED, ["Lead"]],
    }
    got = routed(work, p)
    expect_equal([got["lost"], got["soaked"], got["small"]], [*want[p.no_receipt], ["Lead"]])


@goal
def an_interest_higher_up_changes_the_chain(work: Work, p: Params) -> None:
    want = {
        "passed_over": chain(p, "Lead", "Chair"),
        "treasurer_instead": chain(p, "Lead", "Purse"),
        "treasurer_too": [*chain(p, "Lead", "Warden"), "Purse"],
    }
    expect_equal(routed(work, p)["feast"], want[p.interested], "signers")


@guard
def small_and_empty_claims_are_as_before(work: Work, p: Params) -> None:
    expect_equal([routed(work, p)[name] for name in ("small", "empty")], [["Lead"], REFUSED])
