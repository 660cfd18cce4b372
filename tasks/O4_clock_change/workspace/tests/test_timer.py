from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from planttimer.jobs import JobFileError, parse_jobs
from planttimer.schedule import runs
from planttimer.timer import Timer

ZONE = ZoneInfo("«zone»")
MONDAY = datetime(2025, 1, 13, tzinfo=UTC)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("oven daily 03:45 mon", ["Mon 02:45"]),
        ("prover ready 06:00 240 tue", ["Tue 01:00"]),
        ("mixer monthly 14 15:30", ["Tue 14:30"]),
    ],
)
def test_a_winter_week(line, expected):
    [job] = parse_jobs(line)
    found = runs(job, ZONE, MONDAY, MONDAY + timedelta(days=6))
    assert [f"{at:%a %H:%M}" for at in found] == expected


@pytest.mark.parametrize("line", ["oven daily", "oven weekly 03:00", "air every 0"])
def test_a_bad_line_is_named(line):
    with pytest.raises(JobFileError, match="line 2"):
        parse_jobs(f"# Jobs\n{line}")


def test_a_run_is_started_once():
    started = []
    timer = Timer(parse_jobs("oven daily 01:05"), ZONE, {}, lambda *run: started.append(run))
    for minute in range(10):
        timer.tick(MONDAY + timedelta(minutes=minute))
    assert started == [("oven", MONDAY + timedelta(minutes=5))]
