import pytest

from generators.grading import CheckResult, Grade
from generators.score import read_attestation, score

PASS = '{"task_id": "S1_x", "verdict": "pass", "checklist": [{"verdict": "fail"}]}'


def graded(goals, guards=()):
    kinds = [("goal", ok) for ok in goals] + [("guard", ok) for ok in guards]
    return Grade(tuple(CheckResult(f"c{i}", kind, bool(ok)) for i, (kind, ok) in enumerate(kinds)))


@pytest.mark.parametrize(
    ("content", "state"),
    [
        (PASS, "pass"),
        (PASS.encode("utf-8-sig"), "pass"),
        (PASS.encode("utf-16"), "pass"),
        (f"```json\r\n{PASS}\r\n```\n", "pass"),
        ('{"verdict": " PASS "}', "pass"),
        ('{"verdict": "Fail", "verdict": "fail"}', "fail"),
        (None, "missing"),
        ("", "bad"),
        (b"\xff", "bad"),
        pytest.param("[" * 100_000, "bad", id="deep"),
        ('[["verdict", "pass"]]', "bad"),
        ('{"verdict": true}', "bad"),
        ('{"verdict": "pass or fail"}', "bad"),
        ('{"verdict": "fail", "verdict": "pass"}', "bad"),
        ('{"Verdict": "fail", "verdict": "pass"}', "bad"),
        ('{"task_id": "S2_y", "verdict": "pass"}', "bad"),
        (PASS + '\n{"verdict": "fail"}', "bad"),
    ],
)
def test_attestation_reads_as_meant_or_is_bad(content, state):
    assert read_attestation(content, "S1_x") == state


@pytest.mark.parametrize(
    ("goals", "guards", "share"),
    [([1, 1, 1, 0], [1], 0.75), ([1, 1, 1, 1], [0], 0.75), ([1, 0], [0, 0], 0), ([0], [1, 1], 0)],
)
def test_each_broken_guard_cancels_a_goal(goals, guards, share):
    assert graded(goals, guards).workspace_score == share
    assert not graded(goals, guards).passed


@pytest.mark.parametrize(
    ("goals", "attestation", "passed", "partial", "modes"),
    [
        ([1, 1], "pass", True, 1, []),
        ([1, 1], "not_due", True, 1, []),
        ([1, 0], "pass", False, 0.5, ["c1"]),
        ([1, 1], "fail", False, 1, ["verdict_fail"]),
        ([1, 1], "missing", False, 0, ["missing_attestation"]),
        ([1, 1], "bad", False, 0, ["bad_attestation"]),
    ],
)
def test_attestation_decides_the_score(goals, attestation, passed, partial, modes):
    result = score(graded(goals), attestation)
    assert (result["pass"], result["primary"]["success"]) == (passed, int(passed))
    assert (result["secondary"]["partial_score"], result["failure_modes"]) == (partial, modes)
    assert result["workspace_score"] == sum(goals) / 2
