from datetime import datetime, timedelta
from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

STARTS = {"alarm": 0, "answered": 4, "confirmed": 9}
STOPS = {"arrived": 20, "key_switch": 27, "released": 75}


def log(call: int, start: int = 0, stop: int | None = None, **more: int) -> str:
    """One call's events, in minutes from a time in the month given by its hundreds."""
    events = dict.fromkeys(STARTS, start) | {"dispatched": start + 11}
    events |= more if stop is None else dict.fromkeys(STOPS, stop) | {"nearby": stop - 2} | more
    origin = datetime(2026, call // 100, 28, 23, 30)
    times = {what: f"{origin + timedelta(minutes=n):%Y-%m-%d %H:%M}" for what, n in events.items()}
    rows = ", ".join(f"({call}, '{what}', '{at}')" for what, at in times.items())
    return (
        f"INSERT OR IGNORE INTO call VALUES ({call}, 'A', 'entrapment', 'E', NULL);"
        f"INSERT INTO event VALUES {rows};"
    )


def logs(p: Params) -> str:
    calls = [
        *(log(101, 0, p.target), log(102, 0, 400), log(103), log(104, 0, 30), log(104, 1, 33)),
        *(log(105, 0, 25), log(106, 0, 25)),
        log(201, 0, 35, **STARTS),
        log(301, 0, 20, **STOPS),
        log(401, 0, 70),
        *(log(501), log(502, 30), log(503, 60, 90)),
        *(log(601, cancelled=p.target), log(602, cancelled=p.target + 1), log(603, 0, 30)),
        *(log(701), log(702, 30, 80)),
        log(801, 0, 30),
    ]
    return f"""
    INSERT INTO lift VALUES ('A', 'Block', 9, 'in_service', '2025-12-01'),
        ('B', 'Block', 9, 'awaiting_modernisation', '2025-12-01');
    {"".join(calls)}
    UPDATE call SET lift = 'B' WHERE id = 105;
    UPDATE call SET kind = 'breakdown' WHERE id = 801;
    UPDATE call SET replaces = id - 1 WHERE id IN (502, 503, 702);
    INSERT INTO wait VALUES (401, 'no_access', 3), (401, 'no_access', 3), (401, 'traffic', 12),
        (701, 'no_access', 5), (702, 'no_access', 2), (702, 'parts', 15);
    """


@once
def report(work: Work, p: Params) -> list[Any]:
    work.expect_unchanged("sql/schema.sql")
    setup = work.read("sql/schema.sql"), work.read("sql/kpi.sql"), logs(p)
    calls = "SELECT call, month, minutes, met FROM call_result ORDER BY call"
    return work.sql(*setup, calls, "SELECT month, calls, met, percent FROM monthly")[3:]


def month_is(work: Work, p: Params, month: int, minutes: dict[int, int | None]) -> None:
    got = [list(row.values()) for row in report(work, p)[0] if row["call"] // 100 == month]
    want = [
        [call, f"2026-{month:02}", n, int(n is not None and n <= p.target)]
        for call, n in minutes.items()
    ]
    expect_equal(got, want, "call_result")


def deducted(p: Params, no_access: int, other: int) -> int:
    total = no_access + other
    amounts = {"all_deducted": total, "no_access_only": no_access, "capped": min(total, p.wait_cap)}
    return int(amounts[p.waits])


@goal
def no_bad_call_is_filtered_out_or_rounded_away(work: Work, p: Params) -> None:
    month_is(work, p, 1, {101: p.target, 102: 400, 103: None, 104: 30, 105: 25, 106: 25})
    got = [list(row.values()) for row in report(work, p)[1] if row["month"] == "2026-01"]
    expect_equal(got, [["2026-01", 6, 4, 66.6]], "monthly", within=1e-6)


@goal
def clock_starts_at_the_contractual_event(work: Work, p: Params) -> None:
    month_is(work, p, 2, {201: 35 - STARTS[p.starts]})


@goal
def clock_stops_at_the_contractual_event(work: Work, p: Params) -> None:
    month_is(work, p, 3, {301: STOPS[p.stops]})


@goal
def only_permitted_waits_are_deducted(work: Work, p: Params) -> None:
    month_is(work, p, 4, {401: 70 - deducted(p, 6, 12)})


@goal
def relogged_calls_are_counted_by_the_schedule(work: Work, p: Params) -> None:
    want: dict[str, dict[int, int | None]] = {
        "one_call": {501: 90},
        "first_missed": {501: None, 502: None, 503: 30},
        "first_dropped": {503: 30},
    }
    got = {row["call"]: row["minutes"] for row in report(work, p)[0] if row["call"] // 100 == 5}
    expect_equal(got, want[p.relogged], "minutes by call")


@goal
def cancelled_calls_are_counted_by_the_schedule(work: Work, p: Params) -> None:
    counted = {"left_out": [], "left_out_if_early": [602], "clock_stops": [601, 602]}[p.cancelled]
    month_is(work, p, 6, {call: p.target + call - 601 for call in counted} | {603: 30})


@goal
def waits_follow_a_relogged_call(work: Work, p: Params) -> None:
    last = 50 - deducted(p, 2, 15)
    want: dict[str, dict[int, int | None]] = {
        "one_call": {701: 80 - deducted(p, 7, 15)},
        "first_missed": {701: None, 702: last},
        "first_dropped": {702: last},
    }
    month_is(work, p, 7, want[p.relogged])


@guard
def breakdowns_are_still_not_entrapments(work: Work, p: Params) -> None:
    month_is(work, p, 8, {})
