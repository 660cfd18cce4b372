"""One program, run under the real dpbench 0.1.0 and under ours."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dpbench.recordings import load_recording
from tests.dpbench.helpers import replay


def probe(python, folder, program="probe.py"):
    finished = subprocess.run(
        [python, "-I", Path(__file__).with_name(program), folder],
        cwd=folder,
        env={**os.environ, "LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false"},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(finished.stdout)


@pytest.fixture(scope="module")
def theirs(original_python, tmp_path_factory):
    report = probe(original_python, tmp_path_factory.mktemp("theirs"))
    assert not report["ours"]
    return report


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    report = probe(sys.executable, tmp_path_factory.mktemp("ours"))
    assert report["ours"]
    return report


def timesteps(log):
    records = map(json.loads, Path(log).read_text().splitlines())
    return {(r["episode_id"], r["timestep"]): r for r in records if r["type"] == "timestep"}


def test_every_name_has_the_same_signature_or_value(ours, theirs):
    assert set(ours["all"]) == {*theirs["all"], "ModelResponse"}
    assert ours["interface"] == theirs["interface"]


def test_random_games_agree_step_by_step(ours, theirs):
    assert len(theirs["stepped"]) == 1600
    for mine, original in zip(ours["stepped"], theirs["stepped"], strict=True):
        assert mine == original


def test_a_model_is_sent_the_same_prompts_and_gets_the_same_episodes(ours, theirs):
    for mine, original in zip(ours["runs"], theirs["runs"], strict=True):
        for key in ("code", "prompts", "episodes"):
            assert mine[key] == original[key]


def test_metrics_agree_but_for_the_repeats_in_sequential_runs(ours, theirs):
    for mine, original in zip(ours["runs"], theirs["runs"], strict=True):
        assert mine["metrics"].keys() >= original["metrics"].keys()
        skipped = ["latency"]
        if mine["code"].startswith("seq"):
            skipped += ["tokens", "calls", "consistency"]
        for key, value in original["metrics"].items():
            if not any(word in key for word in skipped):
                assert mine["metrics"][key] == pytest.approx(value, abs=1e-9), key


def test_our_log_has_the_same_tables(ours, theirs):
    for mine, original in zip(ours["runs"], theirs["runs"], strict=True):
        logged = timesteps(mine["log"])
        for position, record in timesteps(original["log"]).items():
            assert logged[position].keys() == record.keys()
            assert logged[position]["table_state"] == record["table_state"]


def test_the_originals_logs_replay_to_its_episodes(theirs):
    for run in theirs["runs"]:
        episodes = replay(load_recording(run["log"]))
        assert [[e.number, e.timesteps, list(e.meals)] for e in episodes] == [
            [number, length, meals] for number, length, _, meals in run["episodes"]
        ]


def test_the_legacy_parser_reads_messy_replies_as_the_original_does(ours, theirs):
    assert sum(map(len, theirs["messy"]["decisions"])) > 500
    assert ours["messy"]["decisions"] == theirs["messy"]["decisions"]
    assert ours["messy"]["metrics"]["unreliable"]
