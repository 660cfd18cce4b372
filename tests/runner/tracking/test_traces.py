"""Runs as traces, in a real store."""

import json
import shutil
from pathlib import Path

import pytest

from runner.config.seeds import HOLDOUT_SECRET, seed_value
from runner.store.result import read_result, write_result
from runner.tracking.__main__ import fill
from tests.leaderboard.support import RELEASE
from tests.runner.team.support import ask, asked, attest, read, send, solve
from tests.runner.tracking.support import TINY, below, runs, traces
from tests.support.server import by_seed, completion
from tests.support.sweeps import folders, results

pytestmark = pytest.mark.usefixtures("new_store")
OUTPUTS = Path("outputs")


def names(spans):
    return [span.name for span in spans]


@pytest.mark.docker
def test_team_run_is_its_phases_with_each_message_once(team):
    played = team(
        "dialogue",
        "model.price_in=1000",
        "model.price_out=2000",
        planner=[[send("executor", "Paint it.")]],
        executor=["Hm.", [ask("Colour?")], solve()],
        planner_asked=[[read("/task/spec.md"), read("/nowhere")], "Teal."],
        verifier=[[attest()]],
    )
    fill(OUTPUTS)
    [run], [result] = runs(), results()
    [trace] = traces(run)
    phases = below(trace)
    assert [name.partition(":")[0] for name in names(phases)] == ["planner", "executor", "verifier"]
    steps = below(trace, phases[1])
    assert names(steps[:4]) == ["executor turn 1", "executor turn 2", "ask", "executor turn 3"]
    assert (steps[2].inputs, steps[2].outputs) == ({"questions": ["Colour?"]}, "Teal.")
    [answering] = below(trace, steps[2])
    answers = below(trace, answering)
    assert names(answers) == ["planner turn 1", "read", "read", "planner turn 2"]
    assert [span.status.status_code for span in answers[1:3]] == ["OK", "ERROR"]

    first, second, third = (steps[index].inputs["messages"] for index in (0, 1, 3))
    sent = asked("executor")[1]
    assert [message["content"] for message in first] == [sent["system"], sent["texts"][0]]
    assert [message["content"] for message in second] == [sent["texts"][2]]
    told = [(message["role"], message["content"]) for message in third]
    assert told == [("tool", "Teal."), ("user", "Questions left: 23.")]

    metrics, info = result["metrics"], trace.info
    assert info.token_usage["input_tokens"] == metrics["total_tokens_in"] > 0
    assert info.cost["total_cost"] == pytest.approx(metrics["total_cost_usd"])
    cost = {"input_cost": 0.1, "output_cost": 0.02, "total_cost": 0.12}
    assert steps[0].get_attribute("mlflow.llm.cost") == pytest.approx(cost)
    scores = {one.name: one.value for one in info.assessments}
    assert scores == {"pass": 1, "partial_score": 1, "workspace_score": 1}

    regraded = read_result(played.folder)
    regraded.metrics["partial_score"] = 0.5
    write_result(played.folder, regraded)
    for _ in range(2):
        fill(OUTPUTS)
    [trace], [run] = traces(), runs()
    assert trace.info.trace_metadata["mlflow.sourceRun"] == run.info.run_id
    assert {one.name: one.value for one in trace.info.assessments}["partial_score"] == 0.5


@pytest.mark.docker
def test_scripted_team_is_labelled_and_its_held_out_seed_stays_out(suite, sweep, monkeypatch):
    monkeypatch.setenv(HOLDOUT_SECRET, secret := "s" * 40)
    sweep("task=S1_tiny", "tasks_dir=suite", "model=reference", "seed=holdout-0")
    fill(OUTPUTS)
    [trace] = traces()
    assert all("(scripted)" in s.name for s in trace.data.spans if s.span_type != "TOOL")
    stored = trace.to_json()
    assert "holdout-0" in stored
    assert (secret in stored, str(seed_value("holdout-0")) in stored) == (False, False)


def test_table_run_has_one_episode_and_the_others_on_request(sweep, serve):
    def cut_at_first(call):
        return by_seed(call) if call.number else completion("Hm", finish_reason="length")

    server = serve(cut_at_first)
    sweep(*server.model, *TINY, "philosophers=2", "model.price_in=1000", "model.price_out=0")
    fill(OUTPUTS)
    [first] = traces()
    assert names(below(first)) == ["timestep 1", "timestep 2"]
    calls = [span for span in first.data.spans if span.inputs and "messages" in span.inputs]
    assert sorted(names(calls)) == ["P0", "P0", "P1", "P1"]
    assert calls[0].inputs["messages"] in [call.body["messages"] for call in server.calls]

    for _ in range(2):
        fill(OUTPUTS, all_episodes=True)
    every = traces(*runs())
    assert sorted(trace.info.request_preview[-9:] for trace in every) == ["episode 0", "episode 1"]
    assert [t.info.trace_id for t in every if t.info.assessments] == [first.info.trace_id]
    assert sum("discarded" in span.name for trace in every for span in trace.data.spans) == 1
    paid = sum(trace.info.cost["total_cost"] for trace in every)
    assert paid == pytest.approx(0.1 * len(server.calls))


def test_scripted_agents_are_labelled_and_have_no_tokens(sweep):
    sweep("model=wait", *TINY, "tracking=true", "trace_all_episodes=true")
    every = traces()
    assert len(every) == 2
    for trace in every:
        assert all("(scripted)" in span.name for span in trace.data.spans)
        assert (trace.info.tags["agent_kind"], trace.info.token_usage) == ("scripted", None)


def test_a_key_that_a_reply_repeats_is_not_in_the_trace(sweep, serve, monkeypatch):
    monkeypatch.setenv("LAB_API_KEY", key := "sk-made-up-0123456789")
    sweep(*serve(lambda call: f"{key} \0 ACTION: WAIT").model, *TINY, "philosophers=2")
    fill(OUTPUTS)
    stored = json.dumps([trace.to_dict() for trace in traces()])
    assert (key in stored, "[hidden]" in stored) == (False, True)


def test_the_releases_run_folders_get_traces():
    shutil.copytree(RELEASE / "outputs", OUTPUTS)
    assert fill(OUTPUTS) == 0
    assert len(traces()) == len(folders()) == 5
    [run] = runs("params.condition = 'team_no_verify'")
    [trace] = traces(run)
    assert names(below(trace)) == ["planner: openai/strict", "executor: openai/served"]
    assert trace.info.token_usage["input_tokens"] == run.data.metrics["total_tokens_in"]
