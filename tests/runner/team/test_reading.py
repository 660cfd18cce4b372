"""Whole runs with a server that damages replies, and journals that format 1 stored unread."""

import itertools
import json
import shutil

import pytest

from dpbench.rules import Action
from runner.table.entries import read_entry
from tests.runner.team.support import FIXTURES, TINY, Played, attest, read, solve
from tests.support.server import completion, failure
from tests.support.sweeps import behaviour, entries, folders, results

TABLE = ["episodes=1", "philosophers=2", "max_timesteps=3"]
HARMONY = "analysisOr rather\nACTION: WAIT\nassistantfinalACTION: GRAB_LEFT"
THINK = "[THINK]\nACTION: WAIT\n[/THINK]\nACTION: GRAB_LEFT"


def in_xml(step):
    pairs = (f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in step["args"].items())
    return f"<tool_call>\n<function={step['name']}>\n{''.join(pairs)}</function>\n</tool_call>"


def in_text(call):
    draft = '<tool_call>{"name": "run", "arguments": {"cmd": "echo draft"}}</tool_call>'
    turns = [
        f"{draft}</think>{in_xml(read('door.txt'))}",
        "".join(map(in_xml, solve())) + "\n<tool_result>made up</tool_result>\nDONE",
        f"{in_xml(attest())}\nDONE",
    ]
    return turns[min(len(call.body["messages"]) // 2 - 1, 2)]


def native(call):
    """As strict as Mistral, and as careless as a server of gpt-oss."""
    messages = call.body["messages"]
    said = [message for message in messages if message["role"] == "assistant"]
    ids = [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    if ("tool", "user") in itertools.pairwise(message["role"] for message in messages):
        return failure(400, "Unexpected role 'user' after role 'tool'")
    if any(one.keys() - {"role", "content", "reasoning", "tool_calls"} for one in said):
        return failure(400, "Extra inputs are not permitted")
    if len(set(ids)) < len(ids):
        return failure(400, "Duplicate tool call id")
    steps = [[read("door.txt")] * 3, solve(), [attest()], []][min(len(said), 3)]
    functions = (
        {"name": f"{step['name']}<|channel|>commentary", "arguments": json.dumps(step["args"])}
        for step in steps
    )
    calls = [{"id": "call_0", "type": "function", "function": one} for one in functions]
    content = "[THINK]\nDONE\n[/THINK]" if calls else "DONE"
    return completion(content, tool_calls=calls, reasoning="Let me see.")


@pytest.mark.docker
@pytest.mark.parametrize(
    ("setting", "provider", "turns"),
    [("tool_calling=text", in_text, 3), ("direct=true", native, 4), ("direct=false", native, 4)],
)
def test_damaged_replies_cost_no_score(suite, sweep, serve, setting, provider, turns):
    server = serve(provider)
    finished = sweep(*TINY, *server.model, f"model.{setting}", "condition=oracle")
    assert finished.code == 0, finished.err
    assert (
        sweep(
            "model=replay", f"model.path={folders()[0]}", "output_dir=again", "tasks_dir=suite"
        ).code
        == 0
    )
    for played in (Played(folders()[0]), Played(folders("again")[0])):
        assert played.metrics["pass"]
        assert played.phases == [("oracle", turns, "done")]
        assert not any("draft" in text for text in played.told("oracle"))
    assert "made up" not in json.dumps(server.calls[-1].body)
    assert "Reasoning" in (folders()[0] / "transcript.html").read_text()


def resumed_from(name, sweep, server, args):
    """The run, started again with nothing but a journal of format 1."""
    assert sweep(*args).code == 0
    (folder,), stored, calls = folders(), FIXTURES / "format1" / f"{name}.jsonl", len(server.calls)
    for done in ("result.json", "work.json", "score.json"):
        (folder / done).unlink(missing_ok=True)
    shutil.copy(stored, folder / "calls.jsonl")
    finished = sweep(*args)
    assert finished.code == 0, finished.err
    assert len(server.calls) == calls
    assert (folder / "calls.jsonl").read_bytes() == stored.read_bytes()
    suite = [arg for arg in args if arg.startswith("tasks_dir=")]
    assert sweep("model=replay", f"model.path={folder}", "output_dir=again", *suite).code == 0
    return folder, folders("again")[0]


@pytest.mark.docker
@pytest.mark.parametrize(
    ("mode", "provider", "turns"), [("text", in_text, 3), ("native", native, 2)]
)
def test_team_journal_of_format_1_plays_as_it_did(suite, sweep, serve, mode, provider, turns):
    server = serve(provider)
    args = [*TINY, *server.model, f"model.tool_calling={mode}", "condition=oracle"]
    resumed, replayed = map(Played, resumed_from(mode, sweep, server, args))
    assert resumed.phases == replayed.phases == [("oracle", turns, "done")]
    assert resumed.told("oracle") == replayed.told("oracle")
    assert not resumed.metrics["pass"]


def test_table_journal_of_format_1_plays_as_it_did(sweep, serve):
    server = serve(lambda call: THINK)
    resumed_from("table", sweep, server, [*TABLE, *server.model])
    for (result,) in (results(), results("again")):
        assert result["details"]["invalid_causes"] == {"ambiguous": 6}


@pytest.mark.parametrize("kind", ["server", "python"])
def test_leaked_reasoning_is_not_read_at_the_table(sweep, serve, here, kind):
    (here / "leaky.py").write_text(f"def answer(system, user):\n    return {HARMONY!r}\n")
    python = ["model=python", "model.target=leaky.py:answer"]
    model = python if kind == "python" else serve(lambda call: HARMONY).model
    assert sweep(*TABLE, *model).code == 0
    assert behaviour(results()[0])["deadlock_rate"] == 1
    for entry in entries(folders()[0]):
        decision = read_entry(entry, "default")
        assert (decision.action, decision.thinking) == (Action.GRAB_LEFT, "Or rather\nACTION: WAIT")
        assert entry["message"]["content"] == HARMONY
