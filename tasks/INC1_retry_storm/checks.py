from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

STATUSES = [400, 403, 429, 500, 502, 503, 504, 507]
HOUR = 3_600_000
VALID = {"zones": ["north"], "points": 9}


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    a, b, c = (work.rng.token() for _ in range(3))
    path, quiet = f"/passes/{a}", p.cool_off_s * 1000
    shifts = {
        "storm": [(HOUR, "scan", a, [failure]) for failure in ("timeout", "no_connection", 503)],
        "statuses": [(HOUR, "GET", path, [status, 200]) for status in STATUSES],
        "waits": [(0, "GET", path, [503, "timeout", "no_connection", 503])],
        "told": [(HOUR, "GET", path, [(503, {"retry-after": s}), 200]) for s in ("7", "0")],
        "told_later": [(0, "GET", path, [503, (503, {"retry-after": "3"}), 503, 200])],
        "writes": [(HOUR, "POST", "/rides", [f, 204]) for f in ("no_connection", "timeout", 503)],
        "quiet": [
            (0, "GET", "/tariff", [503]),
            (1000, "GET", path, [200]),
            (0, "POST", "/tariff", [200]),
            (quiet - 1001, "GET", "/tariff", [200]),
            (1, "GET", "/tariff", [404]),
            (0, "GET", "/tariff", [200]),
        ],
        "outage": [
            (0, "scan", a, [VALID, 204]),
            (0, "scan", b, [VALID, 204]),
            (0, "scan", b, [VALID | {"blocked": True}]),
            *[(HOUR, "scan", who, ["timeout"]) for who in (a, b, c)],
        ],
        "usual": [
            (0, "scan", a, [404]),
            (0, "scan", a, [VALID | {"blocked": True}]),
            (0, "scan", a, [{"zones": ["south"]}]),
            (0, "scan", a, [VALID | {"points": 1}]),
            (0, "scan", a, [VALID, 204]),
            (0, "scan", b, [VALID, "timeout"]),
        ],
    }
    return dict(zip(shifts, work.call("probes/shift.py:play", shifts.values()), strict=True))


def outcomes(work: Work, p: Params, shift: str) -> list[Any]:
    """Each step's result and number of attempts."""
    return [step["outcome"] for step in played(work, p)[shift]]


def waits(p: Params) -> list[int]:
    factors = {"doubling": [1, 2, 4, 8], "linear": [1, 2, 3, 4], "tripling": [1, 3, 9, 27]}
    return [factor * p.base_ms for factor in factors[p.backoff]]


@goal
def one_scan_makes_one_round_of_attempts(work: Work, p: Params) -> None:
    attempts = [count for _, count in outcomes(work, p, "storm")]
    expect_equal(attempts, [p.attempts] * 3, "attempts for a scan during an outage")


@goal
def only_the_agreed_statuses_are_retried(work: Work, p: Params) -> None:
    retried = {
        "server_errors": STATUSES[2:],
        "gateway_errors": [502, 503, 504],
        "overload": [429, 503],
    }[p.retryable]
    for status, got in zip(STATUSES, outcomes(work, p, "statuses"), strict=True):
        expect_equal(got, ["ok", 2] if status in retried else [status, 1], f"after a {status}")


@goal
def waits_grow_as_agreed(work: Work, p: Params) -> None:
    [call] = played(work, p)["waits"]
    times = [sum(waits(p)[:n]) for n in range(p.attempts)]
    expect_equal(call["times"], times, "the times of the attempts")
    expect_equal(call["took"], times[-1], "the time until giving up")


@goal
def retry_after_is_honoured(work: Work, p: Params) -> None:
    for call, told in zip(played(work, p)["told"], (7000, 0), strict=True):
        want = {
            "replaces": ["ok", [0, told]],
            "added": ["ok", [0, told + p.base_ms]],
            "gives_up": ["unavailable", [0]],
        }[p.retry_after]
        expect_equal([call["outcome"][0], call["times"]], want, f"told to wait {told} ms")


@goal
def retry_after_leaves_later_waits_alone(work: Work, p: Params) -> None:
    first, second, third, _ = waits(p)
    told = first + 3000 + (second if p.retry_after == "added" else 0)
    want = [0, first] if p.retry_after == "gives_up" else [0, first, told, told + third]
    expect_equal(played(work, p)["told_later"][0]["times"], want, "the times of the attempts")
    expect_equal(
        played(work, p)["waits"][0]["times"][:4],
        [0, first, first + second, first + second + third],
        "with no header",
    )


@goal
def a_ride_is_never_charged_twice(work: Work, p: Params) -> None:
    again, given_up = ["ok", 2], ["unavailable", 1]
    want = {
        "same_key": [again] * 3,
        "unsent_only": [again, given_up, given_up],
        "never": [given_up] * 3,
    }[p.writes]
    expect_equal(outcomes(work, p, "writes"), want, "POST after no connection, a timeout, a 503")
    if p.writes == "same_key":
        keys = [call["keys"] for call in played(work, p)["writes"]]
        expect(all(one and one == two for one, two in keys), f"attempts need one key: {keys}")
        expect(len({one for one, _ in keys}) == 3, f"calls share a key: {keys}")


@goal
def the_service_is_left_alone_after_giving_up(work: Work, p: Params) -> None:
    held, sent = ["unavailable", 0], ["ok", 1]
    others = {"everything": [held, held], "same_path": [sent, held], "same_method": [held, sent]}
    want = [*others[p.cool_off], held, [404, 1], sent]
    expect_equal(outcomes(work, p, "quiet")[1:], want, "the calls after giving up")


@goal
def the_gate_follows_the_offline_rule(work: Work, p: Params) -> None:
    shut, opened = "see_attendant", "open_offline"
    want = {"deny": [shut] * 3, "admit": [opened] * 3, "admit_known": [opened, shut, shut]}
    shown = [result for result, _ in outcomes(work, p, "outage")[3:]]
    expect_equal(shown, want[p.offline], "a known, a blocked and a new pass in an outage")


@guard
def ordinary_scans_are_as_before(work: Work, p: Params) -> None:
    shown = [result for result, _ in outcomes(work, p, "usual")]
    expect_equal(shown, ["unknown_pass", "blocked", "wrong_zone", "no_points", "open", "open"])
