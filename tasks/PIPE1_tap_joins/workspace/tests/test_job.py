import shutil
from pathlib import Path

import pytest

from ridership.extract import ExtractError, extract
from ridership.job import run

DATA = Path(__file__).parents[1] / "data"


def test_a_tap_uploaded_twice_is_one_tap():
    assert [tap["tap"] for tap in extract(DATA).taps].count("a-4") == 1


def test_totals_add_up_to_the_boardings():
    result = run(DATA, "2025-06-03")
    assert sum(line["boardings"] for line in result["totals"]) == len(result["boardings"])


def test_a_damaged_source_stops_the_claim(tmp_path):
    shutil.copytree(DATA, tmp_path, dirs_exist_ok=True)
    (tmp_path / "taps.csv").write_text("tap,card,vessel,at\nx,1,1,noon\n")
    with pytest.raises(ExtractError, match="line 2"):
        run(tmp_path, "2025-06-03")
