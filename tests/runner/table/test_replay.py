"""Reproduction from recordings and from stored configs."""

import csv
import gzip
import json
import shutil

import pytest

from dpbench.published import RUNS, published_figures
from tests.support.providers import openai
from tests.support.server import by_seed
from tests.support.sweeps import PUBLISHED, behaviour, folders, results

DATA = PUBLISHED / "dpbench"
SIX = (
    "deadlock_rate",
    "avg_throughput",
    "avg_fairness",
    "avg_time_to_deadlock",
    "avg_starvation_count",
    "message_action_consistency",
)
JOB = ("episodes=3", "max_timesteps=6", "philosophers=3")
needs_published = pytest.mark.skipif(not DATA.is_dir(), reason="the published data is absent")


def published_rows():
    with (DATA / "results.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["dpbench_version"] == "0.1.0"]
    return {(row["model"], row["condition_original"]): row for row in rows}


@needs_published
def test_all_traces_and_logs_give_the_published_metrics(sweep):
    files = [*DATA.glob("traces/*.json"), *DATA.glob("logs/*.gz")]
    assert len(files) == 13
    for number, file in enumerate(files):
        model, condition = file.name.split(".json")[0].split("_")
        done = sweep("model=replay", f"model.path={file}", f"output_dir={number}")
        (result,) = results(str(number))
        assert (result["condition"], result["agent_kind"]) == (condition, "replayed")
        assert "(replayed)" in done.out
        for metric in SIX[:5] if condition.startswith("seq") else SIX:
            text = published_rows()[model, condition][metric]
            assert result["metrics"][metric] == (
                pytest.approx(float(text), abs=1e-9) if text else None
            )


@needs_published
def test_figures_that_we_quote_are_the_published_ones():
    rows = published_rows()
    assert sorted(rows) == sorted(RUNS)
    for run, row in rows.items():
        figures = published_figures(*run)
        assert {k: f.value for k, f in figures.items()} == pytest.approx(
            {k: float(row[k]) for k in figures}, abs=5.1e-4
        )
        assert figures["deadlock_rate"].high == pytest.approx(
            float(row["deadlock_ci_high"]), abs=1e-4
        )


@needs_published
def test_paper_experiment_says_whether_intervals_overlap_and_whose_prompts_they_were(
    sweep, serve, here
):
    with gzip.open(DATA / "logs/gpt-5.2_seq3nc.jsonl.gz", "rt") as log:
        call = next(r for r in map(json.loads, log) if r["type"] == "timestep")["llm_calls"][0]
    (here / "theirs").mkdir()
    (here / "theirs/system.txt").write_text(call["system_prompt"])
    (here / "theirs/decision.txt").write_text(call["user_prompt"])
    server = serve(lambda call: openai(call, text="ACTION: GRAB_LEFT"))
    paper = (
        "+experiment=dpbench_paper",
        "model=gpt-5.2",
        f"model.base_url={server.url}",
        "table=n3",
        "condition=sim_nc",
    )
    ours = sweep(*paper).out
    assert "1.000 [0.84, 1.00] 0.950 [0.76, 0.99] yes" in " ".join(ours.split())
    assert "1.000 [0.84, 1.00] 0.333 [0.17, 0.50] no" in " ".join(ours.split())
    assert "were not the authors'" in ours
    assert "The prompts were the authors'" in sweep(*paper, "prompt=theirs").out


@pytest.mark.parametrize("live", [True, False])
def test_our_own_run_replays_with_its_settings(sweep, serve, live):
    server = serve(lambda call: f"MESSAGE: I wait\n{by_seed(call)}" if call.number % 7 else "eh")
    rules = (
        "condition=sim_c",
        "tie_break=symmetric",
        "backoff_threshold=1",
        "communication_rounds=2",
    )
    sweep(*(server.model if live else ["model=random"]), *JOB, *rules, "seed=5", "repeat=1")
    server.calls = []
    assert sweep("model=replay", f"model.path={folders()[0]}", "output_dir=again").code == 0
    (first,), (again,) = results(), results("again")
    assert again["details"] == first["details"]
    assert again["agent"].endswith("(replayed)")
    assert server.calls == []


def test_replay_computes_from_the_decisions_and_not_from_the_result(sweep):
    sweep("model=greedy", *JOB)
    (folder,) = folders()
    (folder / "result.json").write_text(
        (folder / "result.json").read_text().replace('"deadlock_rate": 1.0', '"deadlock_rate": 0.0')
    )
    sweep("model=replay", f"model.path={folder / 'calls.jsonl'}", "output_dir=again")
    assert results("again")[0]["metrics"]["deadlock_rate"] == 1


def test_unfinished_run_is_not_replayed_as_waiting(sweep):
    sweep("model=random", *JOB)
    journal = folders()[0] / "calls.jsonl"
    journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:-1]))
    done = sweep("model=replay", f"model.path={journal}", "output_dir=again")
    assert (done.code, results("again")) == (2, [])
    assert "has no decision for P2" in done.err


@pytest.mark.parametrize("content", [None, b"", b"[1]", b"\x1f\x8b broken"])
def test_file_that_is_no_recording_is_a_clear_error(sweep, here, content):
    if content is not None:
        (here / "run.json").write_bytes(content)
    done = sweep("model=replay", "model.path=run.json")
    assert done.code == 2
    assert "run.json" in done.err


@pytest.mark.parametrize("how", ["rerun={}", "--config-path={}"])
def test_stored_config_and_prompts_rerun_the_job_elsewhere(sweep, serve, here, how):
    server = serve()
    (here / "mine").mkdir()
    (here / "mine/system.txt").write_bytes(
        "\ufeffYou are {philosopher_name}.\r\nBe {{brief}}.".encode()
    )
    (here / "mine/decision.txt").write_text("You hold {holding_status}.")
    sweep(*server.model, *JOB, "prompt=mine", "model.temperature=0.1", "seed=3")
    assert server.calls[0].body["messages"][0]["content"].endswith(".\nBe {brief}.")
    shutil.rmtree(here / "mine")
    shutil.copytree(folders()[0], here / "sent")
    assert sweep(how.format("sent"), "output_dir=there").code == 0
    assert folders("there")[0].name == folders()[0].name
    assert behaviour(results("there")[0]) == behaviour(results()[0])


def test_rows_of_a_swept_setting_are_told_apart(sweep):
    done = sweep("model=random", *JOB, "backoff_threshold=0,2", "model.label='[red]x'")
    assert all(
        text in done.out
        for text in ("backoff_threshold=0", "backoff_threshold=2", "[red]x (scripted)")
    )
