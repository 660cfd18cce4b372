"""A grader in the original's format that runs out of time because the machine is busy."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from generators.sandbox import CommandResult, File
from runner.errors import JobError
from runner.team.config import TeamSettings
from runner.team.tasks.original_grader import OriginalGrader, Trial
from runner.team.tasks.original_scripts import Ran
from runner.team.tasks.source import Left

TIMED_OUT = Ran(CommandResult(137, "", "", 60, "time"), []), None


def finished(seconds, report=b'{"pass": false}'):
    return Ran(CommandResult(0, "", "", seconds), []), report


def graded(monkeypatch, *outcomes):
    """The outcomes are those of the work and of the untouched workspace, in turn."""
    waiting = list(outcomes)
    monkeypatch.setattr(OriginalGrader, "_run", lambda *_: waiting.pop(0))
    scripts = SimpleNamespace(task=Path("O1_static"), seconds=60)
    needs = SimpleNamespace(
        reads_the_work=True, absent_parts=(), outside_folders=(), lacking=lambda *_: []
    )
    grader = OriginalGrader(scripts, needs, {}, (), {}, Trial(outcome=finished(5)))
    return grader.grade(Left({"port": File(b"80")}, "pass", None, {}), TeamSettings())


def test_work_that_finishes_at_the_second_try_has_that_score(monkeypatch):
    assert graded(monkeypatch, TIMED_OUT, finished(5), finished(9, b'{"pass": true}'))["pass"]


def test_work_that_runs_out_of_time_twice_scores_nothing(monkeypatch):
    score = graded(monkeypatch, TIMED_OUT, finished(5), TIMED_OUT, finished(5))
    assert score["failure_modes"] == ["grader_finishes"]


def test_slow_machine_is_not_scored_against_the_work(monkeypatch):
    with pytest.raises(JobError, match="takes 45 s here even with no work"):
        graded(monkeypatch, TIMED_OUT, finished(45))
