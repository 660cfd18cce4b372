from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once

# All results are in UTC. In 2024 these zones changed at 01:00 UTC on 31 March and 27 October.
SPRING = ["2024-03-29 22:00", "2024-04-01 12:00"]
AUTUMN = ["2024-10-25 21:00", "2024-10-28 12:00"]


@once
def planned(work: Work, p: Params) -> dict[str, Any]:
    name = work.rng.words(1)[0]
    outage = [
        "2024-01-10 02:00",
        f"2024-01-10 {6 + p.stale_minutes // 60:02}:{p.stale_minutes % 60:02}",
    ]
    cases: dict[str, tuple[object, ...]] = {
        "daily": ("daily 04:10", p.zone, SPRING),
        "abroad": ("daily 23:30 sat,sun", "America/Chicago", ["2024-11-02 12:00", "2024-11-06"]),
        "eve": ("ready 03:00 480 thu", p.zone, ["2024-01-10 12:00", "2024-01-10 20:00"]),
        "gap": ("daily 02:35", p.zone, SPRING),
        "half_gap": ("daily 02:10", "Australia/Lord_Howe", ["2024-10-05", "2024-10-07"]),
        "overlap": ("daily 02:35", p.zone, AUTUMN),
        "every_spring": ("every 480", p.zone, ["2024-03-30 20:00", "2024-04-01"]),
        "every_autumn": ("every 150", p.zone, ["2024-10-26 21:45", "2024-10-27 04:30"]),
        "lead_spring": ("ready 06:00 330 sun", p.zone, SPRING),
        "lead_autumn": ("ready 06:00 330 sun", p.zone, AUTUMN),
        "months": ("monthly 30 14:00", p.zone, ["2024-01-01", "2024-03-31"]),
        "month_gap": ("monthly 31 02:35", p.zone, ["2024-03-02", "2024-05-30"]),
        "outage": ("daily 08:00\nair every 60\nzinc daily 04:30", p.zone, outage, True),
        "steady": (
            "daily 08:00",
            p.zone,
            [f"2024-01-10 {t}" for t in ("06:59", "07:00", "07:01")],
            True,
        ),
        "first_tick": ("daily 08:00", p.zone, ["2024-01-10 07:00"], True),
        "bad": ("monthly 32 08:00", p.zone, SPRING),
    }
    calls = [(f"{name} {text}", *rest) for text, *rest in cases.values()]
    return dict(zip(cases, work.call("probes/nights.py:play", calls), strict=True)) | {"job": name}


@goal
def ordinary_times_follow_the_wall_clock(work: Work, p: Params) -> None:
    got = planned(work, p)
    expect_equal(got["daily"], ["03-30 03:10", "03-31 02:10", "04-01 02:10"], "04:10 in spring")
    expect_equal(got["abroad"], ["11-03 04:30", "11-04 05:30"], "23:30 in Chicago")
    expect_equal(got["eve"], ["01-10 18:00"], "dough that starts the evening before")


@goal
def a_time_that_does_not_come_is_handled(work: Work, p: Params) -> None:
    got = planned(work, p)
    night = {"shifted": ["03-31 01:35"], "at_the_jump": ["03-31 01:00"], "skipped": []}[p.gap]
    expect_equal(got["gap"], ["03-30 01:35", *night, "04-01 00:35"], "02:35 in spring")
    night = {"shifted": ["10-05 15:40"], "at_the_jump": ["10-05 15:30"], "skipped": []}[p.gap]
    expect_equal(got["half_gap"], [*night, "10-06 15:10"], "02:10 on Lord Howe Island")


@goal
def a_time_that_comes_twice_is_handled(work: Work, p: Params) -> None:
    both = ["10-27 00:35", "10-27 01:35"]
    night = {"first": both[:1], "second": both[1:], "both": both}[p.overlap]
    expect_equal(
        planned(work, p)["overlap"], ["10-26 00:35", *night, "10-28 01:35"], "02:35 in autumn"
    )


@goal
def round_the_clock_jobs_keep_their_rhythm(work: Work, p: Params) -> None:
    spring, autumn = {
        "elapsed": ("23:00 07:00 15:00 22:00", "22:00 00:30 03:00"),
        "wall_slots": ("23:00 06:00 14:00 22:00", "22:00 00:30 01:30 04:00"),
        "winter_time": ("23:00 07:00 15:00 23:00", "23:00 01:30 04:00"),
    }[p.every]
    for case, want in (("every_spring", spring), ("every_autumn", autumn)):
        expect_equal([at[6:] for at in planned(work, p)[case]], want.split(), case)


@goal
def dough_starts_on_time_on_the_changing_nights(work: Work, p: Params) -> None:
    spring = "03-30 23:30" if p.lead == "wall" else "03-30 22:30"
    autumn = "10-26 23:30" if p.lead == "elapsed" else "10-26 22:30"
    got = planned(work, p)
    expect_equal([got["lead_spring"], got["lead_autumn"]], [[spring], [autumn]], "the starts")
    expect_equal(got["eve"], ["01-10 18:00"], "the start on an ordinary eve")


@goal
def short_months_are_handled(work: Work, p: Params) -> None:
    february = {"last_day": ["02-29 13:00"], "skipped": [], "next_first": ["03-01 13:00"]}
    want = ["01-30 13:00", *february[p.short_month], "03-30 13:00"]
    expect_equal(planned(work, p)["months"], want, "the 30th of each month")


@goal
def a_monthly_job_meets_the_jump_and_a_short_month(work: Work, p: Params) -> None:
    march = {"shifted": ["03-31 01:35"], "at_the_jump": ["03-31 01:00"], "skipped": []}[p.gap]
    april = {"last_day": ["04-30 00:35"], "skipped": [], "next_first": ["05-01 00:35"]}
    expect_equal(planned(work, p)["month_gap"], march + april[p.short_month], "the 31st at 02:35")


@goal
def missed_runs_are_made_up_as_agreed(work: Work, p: Params) -> None:
    got = planned(work, p)
    want = {
        "latest": ["zinc 03:30"],
        "all": ["air 03:00", "zinc 03:30", "air 04:00", "air 05:00", "air 06:00"],
        "recent": ["air 06:00"],
    }[p.missed]
    expect_equal(got["outage"], [*want, f"{got['job']} 07:00", "air 07:00"], "what was started")


@guard
def steady_running_and_the_job_file_are_as_before(work: Work, p: Params) -> None:
    got = planned(work, p)
    want = [[f"{got['job']} 07:00"], [], Raised("JobFileError")]
    expect_equal([got["steady"], got["first_tick"], got["bad"]], want)
