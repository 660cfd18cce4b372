from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once


def granted(request: int, token: int, ticks: int) -> dict[str, object]:
    return {"kind": "granted", "request": request, "token": token, "ticks": ticks}


def fenced(token: int) -> dict[str, object]:
    return {"kind": "rejected", "token": token, "seq": 1, "reason": "fenced"}


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    film, n = work.rng.words(1)[0], p.lease
    one, two = f"{film}/1", f"{film}/2"
    start = (0, "acquire", "a", one)
    runs = {
        "tokens": (
            "leases",
            [
                start,
                (5, "acquire", "a", one),
                (n, "acquire", "b", one),
                (n + 1, "release", "a", one),
                (n + 2, "renew", "a", one),
                (n + 3, "acquire", "c", one),
                (2 * n, "restart", "", ""),
                (4 * n, "acquire", "a", one),
                (4 * n + 1, "renew", "a", one, "stale"),
            ],
        ),
        "zombie": ("vault", [(one, 9, 1), (one, 7, 1), (one, 9, 0)]),
        "renewal": ("leases", [start, (n - 10, "renew", "a", one), (n + 10, "renew", "a", one)]),
        "late": (
            "leases",
            [
                start,
                (n, "renew", "a", one),
                (3 * n, "acquire", "b", one),
                (5 * n, "renew", "a", one),
            ],
        ),
        "restart": (
            "leases",
            [
                start,
                (10, "restart", "", ""),
                (11, "acquire", "b", two),
                (12, "acquire", "b", one),
                (n + 10, "acquire", "c", f"{film}/3"),
            ],
        ),
        "restart_late": (
            "leases",
            [
                start,
                (n + 5, "restart", "", ""),
                (n + 6, "renew", "a", one),
                (n + 7, "acquire", "b", two),
            ],
        ),
        "fence": (
            "vault",
            [
                (one, 3, 1),
                (one, 5, 0),
                (one, 4, 1),
                (two, 8, 1),
                (one, 6, 1),
                ("other/1", 2, 1),
                (one, 1, 1),
            ],
        ),
        "repeat": (
            "vault",
            [
                (one, 3, 1),
                (one, 3, 2),
                (one, 3, 1),
                (one, 3, 0),
                (one, 3, 4),
                (one, 4, 1),
                (one, 4, 0),
            ],
        ),
        "margin": (
            "station",
            [
                (10, "acquire"),
                (12, "acquire"),
                (13, granted(0, 1, 300)),
                (13, "save"),
                (22, granted(1, 1, 41)),
                (22, "until"),
            ],
        ),
        "holding": (
            "station",
            [
                (0, "acquire"),
                (1, granted(0, 4, n)),
                (1, "save"),
                (2, "renew"),
                (3, granted(1, 4, n)),
                (3, fenced(2)),
                (3, "save"),
                (4, fenced(4)),
                (4, "save"),
                (5, "acquire"),
                (6, granted(2, 9, n)),
                (6, "save"),
                (7, "renew"),
                (8, {"kind": "denied", "request": 3}),
                (8, "save"),
            ],
        ),
        "usual": (
            "leases",
            [start, (1, "acquire", "b", one), (2, "release", "a", one), (3, "acquire", "b", one)],
        ),
    }
    return dict(zip(runs, work.call("probes/parts.py:play", runs.values()), strict=True))


@goal
def a_former_holder_is_shut_out_everywhere(work: Work, p: Params) -> None:
    runs, n = played(work, p), p.lease
    want = [[1, n], [1, n - 5], [2, n], "denied", "denied", [3, n], "denied"]
    expect_equal(runs["tokens"], want, "the lease server's answers")
    expect_equal(runs["zombie"], ["stored", "fenced", "9.1"], "the vault's answers")
    expect_equal(
        runs["holding"], [[4, 1], [4, 2], "not held", [9, 1], "not held"], "a station's saves"
    )


@goal
def a_renewal_extends_the_lease_as_decided(work: Work, p: Params) -> None:
    n = p.lease
    left = {"from_now": [n, n], "from_expiry": [n + 10, 2 * n - 10], "capped": [n, n - 10]}
    expect_equal(
        played(work, p)["renewal"][1:], [[1, ticks] for ticks in left[p.renewal]], "token and ticks"
    )


@goal
def a_late_renewal_is_answered_as_decided(work: Work, p: Params) -> None:
    _, late, _, later = played(work, p)["late"]
    want = {"refused": "denied", "same_token": [1, p.lease], "new_token": [2, p.lease]}[
        p.late_renewal
    ]
    expect_equal([late, later], [want, "denied"], "before and after another had the reel")


@goal
def a_restarted_server_grants_as_decided(work: Work, p: Params) -> None:
    n = p.lease
    want = {
        "leases_survive": [[2, n], "denied", [3, n]],
        "quiet_period": ["denied", "denied", [2, n]],
        "all_void": [[2, n], [3, n], [4, n]],
    }[p.restart]
    expect_equal(played(work, p)["restart"][1:], want, "a free reel, a leased one, and one later")


@goal
def a_late_renewal_meets_a_restart(work: Work, p: Params) -> None:
    runs = played(work, p)
    late = {"refused": "denied", "same_token": [1, p.lease], "new_token": [2, p.lease]}[
        p.late_renewal
    ]
    _, renewal, other = runs["restart_late"]
    expect_equal(renewal, late if p.restart == "leases_survive" else "denied", "the renewal")
    expect_equal(other == "denied", p.restart == "quiet_period", "whether a free reel is denied")
    expect_equal([runs["late"][1], runs["late"][3]], [late, "denied"], "with no restart")


@goal
def the_fence_rises_as_decided(work: Work, p: Params) -> None:
    after_read = "fenced" if p.fence == "reads_too" else "stored"
    after_sister = "fenced" if p.fence == "per_film" else "stored"
    want = ["stored", "3.1", after_read, "stored", after_sister, "stored", "fenced"]
    expect_equal(played(work, p)["fence"], want, "the vault's answers")


@goal
def repeated_and_early_writes_are_answered_as_decided(work: Work, p: Params) -> None:
    echo = "old" if p.repeat == "refused" else "stored"
    early = "gap" if p.repeat == "strictly_next" else "stored"
    expect_equal(
        played(work, p)["repeat"],
        ["stored", "stored", echo, "3.2", early, "stored", "4.1"],
        "the vault's answers",
    )


@goal
def a_station_stops_trusting_its_lease_in_time(work: Work, p: Params) -> None:
    until = {"from_request": 53, "from_reply": 63 - p.slack, "half": 32}[p.margin]
    expect_equal(
        played(work, p)["margin"], ["not held", until], "after an old reply, then the right one"
    )


@guard
def a_reel_still_passes_from_hand_to_hand(work: Work, p: Params) -> None:
    expect_equal(played(work, p)["usual"], [[1, p.lease], "denied", [2, p.lease]])
