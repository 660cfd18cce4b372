from pathlib import Path

import pytest

from returns.loader import load
from returns.spool import SpoolError

SPRING = (Path(__file__).parents[1] / "samples/spring.jsonl").read_text()


def test_both_date_formats_are_read():
    assert [row["day"] for row in load(SPRING)["rows"]] == ["2025-04-19"] * 2 + ["2025-04-21"]


def test_rings_are_tidied():
    assert load(SPRING)["rows"][0]["ring"] == "AX«series»"


def test_an_impossible_wing_is_rejected():
    assert load(SPRING)["rejects"] == [{"line": 6, "reason": "bad_wing"}]


def test_a_spool_starts_with_a_header():
    with pytest.raises(SpoolError):
        load(SPRING.split("\n", 1)[1])


def test_a_torn_line_does_not_stop_the_rest():
    result = load(SPRING.replace('"REEWA"', '"REE'))
    assert result["rejects"][0] == {"line": 2, "reason": "unreadable"}
    assert len(result["rows"]) == 2
