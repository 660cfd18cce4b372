from pathlib import Path

import pytest
import yaml

from ci.estimate import wall_minutes
from ci.pipeline import PipelineError, load
from ci.planner import plan
from ci.push import Change, Push, read_changes

PIPELINE = load(yaml.safe_load((Path(__file__).parents[1] / "pipeline.yaml").read_text()))


def test_a_full_run_has_every_job_after_its_needs():
    run = plan(PIPELINE, Push([], full=True))["run"]
    assert sorted(run) == sorted(PIPELINE.jobs)
    for position, name in enumerate(run):
        assert set(PIPELINE.jobs[name].needs) <= set(run[:position])


def test_a_cycle_is_refused():
    with pytest.raises(PipelineError):
        load({"jobs": {"a": {"needs": ["b"]}, "b": {"needs": ["a"]}}})


def test_renames_are_read():
    assert read_changes("R087\ta.c\tb.c\nD\tc.c\n") == [Change("b.c", "a.c", 87), Change("c.c")]


def test_independent_jobs_run_side_by_side():
    assert wall_minutes(PIPELINE, ["toolchain", "lint"], runners=2) == 12


def test_an_unknown_need_is_refused():
    with pytest.raises(PipelineError, match="b, which is no job"):
        load({"jobs": {"a": {"needs": ["b"]}}})
