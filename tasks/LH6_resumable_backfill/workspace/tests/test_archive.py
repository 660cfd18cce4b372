from datetime import date

import pytest

from tides import surveys
from tides.archive import Archive
from tides.disk import FolderDisk, MemoryDisk
from tides.extremes import mean_high_water, turns
from tides.readings import Reading, format_line, parse_line

DAY = date(2001, 3, 1)
TIDE = [Reading(180 * n, None, level) for n, level in enumerate([900, 4000, None, 800, 2500])]


@pytest.fixture(params=["memory", "folder"])
def archive(request, tmp_path):
    return Archive(MemoryDisk() if request.param == "memory" else FolderDisk(tmp_path))


def test_a_day_is_read_as_it_was_written(archive):
    archive.write("«gauges[0]»", DAY, TIDE)
    assert archive.days() == [("«gauges[0]»", DAY)]
    assert archive.read("«gauges[0]»", DAY) == TIDE


def test_zero_is_not_empty():
    assert format_line(parse_line("0,0,,")) == "0,0,,"


@pytest.mark.parametrize("line", ["12,4100", "1440,1,,", "60,4l00,,"])
def test_garbled_lines_are_refused(line):
    with pytest.raises(ValueError):
        parse_line(line)


def test_turns_pass_over_gaps():
    assert turns(TIDE) == [("high", 180, 4000), ("low", 540, 800)]


def test_mean_high_water_is_by_year(archive):
    archive.write("«gauges[0]»", DAY, TIDE)
    assert [mean_high_water(archive, "«gauges[0]»", y) for y in (2001, 2002)] == [4000, None]


def test_surveys_are_grouped_by_gauge():
    found = surveys.parse(FolderDisk("sample").read("surveys.csv"))
    assert found["«gauges[1]»"] == {date(2003, 9, 22): 7}
