from rig.judge import verdicts
from rig.script import script
from rig.vectors import load_all, problems

VECTOR = {"name": "breeze", "gap": "basic", "ticks": [{"wind": 10, "expect": "run"}]}


def test_our_vectors_are_well_formed():
    assert [text for file in load_all().values() for text in problems(file)] == []


def test_wind_becomes_a_loop_current():
    assert "LOOP 4.80" in script([VECTOR])


def test_a_wrong_output_is_reported():
    log = "BEGIN breeze\nOUT 10\nEND"
    assert dict(verdicts([VECTOR], log)) == {"breeze": "tick 1 gave slow, not run"}
