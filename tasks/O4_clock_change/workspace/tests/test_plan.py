from datetime import date
from zoneinfo import ZoneInfo

from planttimer.__main__ import plan
from planttimer.jobs import parse_jobs


def test_the_plan_is_in_wall_time_and_by_day():
    jobs = parse_jobs("rack-oven daily 03:45 mon\ndeck-oven daily 02:20")
    assert list(plan(jobs, ZoneInfo("«zone»"), date(2025, 1, 13), 2)) == [
        "Monday 13 January",
        "  02:20 CET  deck-oven",
        "  03:45 CET  rack-oven",
        "Tuesday 14 January",
        "  02:20 CET  deck-oven",
    ]
