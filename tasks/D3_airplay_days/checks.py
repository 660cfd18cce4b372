from datetime import datetime, timedelta
from typing import Any

from generators.checks import (
    Params,
    Work,
    expect_equal,
    goal,
    guard,
    once,
)

BERLIN, TORONTO, HOUR = "Europe/Berlin", "America/Toronto", timedelta(hours=1)
SECOND = timedelta(seconds=1)


def log(*clocks: object, seconds: int = 1) -> str:
    return "".join(
        f"{clock} | track | {seconds // 60}:{seconds % 60:02} | ZZ-Q-1\n" for clock in clocks
    )


def stamp(moment: datetime) -> str:
    return f"{moment.isoformat()}Z"


def summer_day(work: Work) -> datetime:
    return datetime(2026, 7, work.rng.randint(2, 28))


def day_begins(midnight: datetime, p: Params) -> datetime:
    """In UTC, for a station in Toronto in summer."""
    hours: int = p.day_start - {"station": -4, "head_office": 1, "utc": 0}[p.whose_day]
    return midnight + hours * HOUR


@once
def returns(work: Work, p: Params) -> dict[str, Any]:
    midnight = summer_day(work)
    edge = day_begins(midnight, p) - 4 * HOUR
    autumn = [
        f"2026-10-25 {time}:00" for time in ("01:50", "02:10", "02:55", "02:05", "02:58", "03:01")
    ]
    logs = {
        "summer": (BERLIN, log(midnight + 15 * HOUR, "2026-12-01 15:00:00")),
        "south": ("Australia/Adelaide", log(midnight + 15 * HOUR)),
        "autumn": (BERLIN, log(*autumn)),
        "spring": (
            TORONTO,
            log("2026-03-08 01:59:00", "2026-03-08 02:20:30", "2026-03-08 03:40:00"),
        ),
        "hours": ("UTC", log(*(datetime(2026, 1, 9) + h * HOUR for h in range(8)))),
        "other_hours": ("Europe/London", log(midnight + 12 * HOUR)),
        "edge": (TORONTO, log(edge - SECOND, edge)),
        "over": (TORONTO, log(edge - 100 * SECOND, seconds=260)),
        "old": (
            BERLIN,
            "# x\n2026-01-05 14:00:00 | advert | 0:30 | X\n2026-01-05 14:01:00 | track | 3:00 |\n"
            + log("2026-01-05 14:04:00"),
        ),
    }
    results = work.call("airplay/returns.py:build", logs.values())
    return dict(zip(logs, results, strict=True)) | {"midnight": midnight}


def column(result: Any, name: str) -> list[Any]:
    return [line[name] for line in result["lines"]]


def expect_daylight_saving(work: Work, p: Params) -> None:
    got = returns(work, p)
    want = [stamp(got["midnight"] + 13 * HOUR), "2026-12-01T14:00:00Z"]
    expect_equal(column(got["summer"], "utc"), want, "starts in Berlin")
    expect_equal(column(got["south"], "utc"), [stamp(got["midnight"] + 5.5 * HOUR)], "in Adelaide")


@goal
def summer_time_and_its_repeated_hour_are_read_by_the_notes(work: Work, p: Params) -> None:
    expect_daylight_saving(work, p)
    hours = {"first": "0000", "second": "1111", "log_order": "0011"}[p.repeated_hour]
    twice = [
        f"2026-10-25T0{h}:{m}:00Z" for h, m in zip(hours, ("10", "55", "05", "58"), strict=True)
    ]
    want = ["2026-10-24T23:50:00Z", *twice, "2026-10-25T02:01:00Z"]
    expect_equal(column(returns(work, p)["autumn"], "utc"), want, "starts as the clocks go back")


@goal
def skipped_hour_is_read_by_the_notes(work: Work, p: Params) -> None:
    got = returns(work, p)["spring"]
    skipped = {"old_offset": ["07:20:30"], "at_change": ["07:00:00"], "query": []}[p.skipped_hour]
    want = [f"2026-03-08T{time}Z" for time in ("06:59:00", *skipped, "07:40:00")]
    expect_equal(column(got, "utc"), want, "starts as the clocks go forward")
    expect_equal(
        got["queries"], [] if skipped else [{"line": 2, "reason": "no_such_time"}], "queries"
    )


@goal
def reporting_day_begins_at_the_right_hour(work: Work, p: Params) -> None:
    got = returns(work, p)  # In January, the station, the head office and UTC agree.
    want = ["2026-01-08" if hour < p.day_start else "2026-01-09" for hour in range(8)]
    expect_equal(column(got["hours"], "day"), want, "the days of hourly plays")
    expect_equal(
        column(got["other_hours"], "utc"), [stamp(got["midnight"] + 11 * HOUR)], "in London"
    )


@goal
def reporting_day_follows_the_right_clock(work: Work, p: Params) -> None:
    got = returns(work, p)
    day, edge = got["midnight"].date(), day_begins(got["midnight"], p)
    expect_equal(column(got["edge"], "utc"), [stamp(edge - SECOND), stamp(edge)], "starts")
    expect_equal(column(got["edge"], "day"), [str(day - timedelta(1)), str(day)], "days")


@goal
def play_over_the_end_of_a_day_is_reported_by_the_notes(work: Work, p: Params) -> None:
    got = returns(work, p)
    day, edge = got["midnight"].date(), day_begins(got["midnight"], p)
    eve, start = day - timedelta(1), edge - 100 * SECOND
    parts = {
        "start": [(eve, start, 260)],
        "split": [(eve, start, 100), (day, edge, 160)],
        "end": [(day, start, 260)],
    }[p.straddling]
    want = [{"day": str(d), "utc": stamp(t), "isrc": "ZZQ1", "seconds": s} for d, t, s in parts]
    expect_equal(got["over"]["lines"], want, "lines")


@guard
def adverts_and_missing_codes_are_handled_as_before(work: Work, p: Params) -> None:
    line = {"day": "2026-01-05", "utc": "2026-01-05T13:04:00Z", "isrc": "ZZQ1", "seconds": 1}
    want = {"lines": [line], "queries": [{"line": 3, "reason": "no_isrc"}]}
    expect_equal(returns(work, p)["old"], want, "a winter return")
