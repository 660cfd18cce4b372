"""Live models in a team, each behind a loopback server that is as strict as its provider."""

import json
from pathlib import Path

import pytest

from tests.runner.team.adapter import scripted_turn
from tests.runner.team.support import (
    ADAPTER,
    TINY,
    Played,
    asked,
    attest,
    read,
    run,
    send,
    set_script,
    solve,
)
from tests.support.server import completion, failure
from tests.support.sweeps import entries, folders, results

pytestmark = pytest.mark.docker
TURNS = [[read("door.txt"), read("number.txt")], solve(), [attest()]]


def anthropic(call):
    said = [message for message in call.body["messages"] if message["role"] == "assistant"]
    for number, message in enumerate(said):
        wanted = {"type": "thinking", "thinking": f"thought {number}", "signature": f"sig{number}"}
        if not wanted.items() <= message["content"][0].items():
            return failure(400, "Expected `thinking`", type="invalid_request_error")
    number = len(said)
    blocks = [
        {
            "type": "tool_use",
            "id": f"toolu_{number}{i}",
            "name": step["name"],
            "input": step["args"],
        }
        for i, step in enumerate([*TURNS, []][number])
    ]
    thinking = {"type": "thinking", "thinking": f"thought {number}", "signature": f"sig{number}"}
    return {
        "id": "msg",
        "type": "message",
        "role": "assistant",
        "model": "claude-opus-4-5",
        "content": [thinking, *(blocks or [{"type": "text", "text": "DONE"}])],
        "stop_reason": "tool_use" if blocks else "end_turn",
        "usage": {"input_tokens": 10, "output_tokens": 10, "cache_read_input_tokens": 90},
    }


def gemini(call):
    said = [content for content in call.body["contents"] if content["role"] == "model"]
    for number, content in enumerate(said):
        if content["parts"][0].get("thoughtSignature") != f"c2ln{number}AAA":
            return failure(400, "Function call is missing a thought_signature", code=400)
    parts = [{"functionCall": step} for step in [*TURNS, []][len(said)]] or [{"text": "DONE"}]
    parts[0]["thoughtSignature"] = f"c2ln{len(said)}AAA"
    return {
        "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
        "usageMetadata": {
            "promptTokenCount": 100,
            "candidatesTokenCount": 10,
            "totalTokenCount": 110,
        },
        "modelVersion": "gemini-3-flash-preview",
    }


@pytest.mark.parametrize(
    ("name", "provider"),
    [("anthropic/claude-opus-4-5", anthropic), ("gemini/gemini-3-flash-preview", gemini)],
)
def test_signed_messages_go_back_whole_also_after_a_resume(suite, sweep, serve, name, provider):
    server = serve(lambda call: failure(400, "not now") if call.number == 2 else provider(call))
    model = ["model=litellm", f"model.name={name}", f"model.base_url={server.root}"]
    assert "not now" in sweep(*TINY, *model, "condition=oracle").err
    finished = sweep(*TINY, *model, "condition=oracle")
    assert finished.code == 0, finished.err
    played = Played(folders()[0])
    assert played.metrics["pass"]
    assert played.metrics["total_cost_usd"] > 0
    assert len(server.calls) == 5
    assert server.calls[2].body == server.calls[3].body
    if provider is anthropic:
        body = server.calls[-1].body
        assert "cache_control" in body["system"][-1]
        assert "cache_control" in json.dumps(body["messages"][-1])
        assert played.metrics["total_tokens_cached"] == 4 * 90


def openai(call):
    """Like vLLM, it refuses a history that it cannot put into its chat template."""
    system, *messages = call.body["messages"]
    said = [message for message in messages if message["role"] == "assistant"]
    made = [one for message in said for one in message.get("tool_calls") or []]
    answered = [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    try:
        assert [one["id"] for one in made if json.loads(one["function"]["arguments"])] == answered
        assert all(message.get("content") or message.get("tool_calls") for message in said)
    except (ValueError, AssertionError):
        return failure(400, "bad history")
    turn = scripted_turn(system["content"], [str(m.get("content")) for m in messages], len(said))
    if not isinstance(turn, list):
        return completion(turn)
    functions = [
        {"name": step["name"], "arguments": step.get("raw") or json.dumps(step["args"])}
        for step in turn
    ]
    calls = [
        {"id": f"call{len(said)}{i}", "type": "function", "function": function}
        for i, function in enumerate(functions)
    ]
    return completion(None, tool_calls=calls, finish_reason="tool_calls")


def test_each_role_is_offered_its_own_tools_and_recovers_from_bad_replies(suite, sweep, serve):
    server = serve(openai)
    broken = {"name": "write", "raw": '{"path": "door.txt", "cont'}
    set_script(executor=[[broken], None, solve()], verifier=[[attest()]])
    finished = sweep(*TINY, *server.model, "model.price_in=1", "model.price_out=10")
    assert finished.code == 0, finished.err
    played = Played(folders()[0])
    assert played.metrics["pass"]
    assert played.metrics["roles"]["executor"]["cost_usd"] == pytest.approx(4 * 200e-6)
    assert played.result["provenance"]["model_ids"] == ["served-model-v1"]
    bodies = [call.body for call in server.calls]
    assert list(
        dict.fromkeys(tuple(t["function"]["name"] for t in b["tools"]) for b in bodies)
    ) == [
        ("read", "send_message"),
        ("read", "write", "run", "send_message"),
        ("read", "write", "send_message"),
    ]
    assert {(body["temperature"], body["max_tokens"]) for body in bodies} == {(0.2, 8192)}
    assert len({body["seed"] for body in bodies}) == len(bodies)
    first, last = bodies[3]["messages"], bodies[4]["messages"]
    assert last[: len(first)] == first


def written(*calls):
    blocks = (json.dumps({"name": call["name"], "arguments": call["args"]}) for call in calls)
    return "\n".join(f"<tool_call>{block}</tool_call>" for block in blocks)


def test_text_protocol_is_replayed_with_no_server(suite, sweep, serve):
    server = serve(openai)
    set_script(oracle=[written(run("echo hello")), f"{written(*solve(), attest())}\nDONE"])
    assert sweep(*TINY, *server.model, "model.tool_calling=text", "condition=oracle").code == 0
    assert not any("tools" in call.body for call in server.calls)
    assert "hello" in server.calls[-1].body["messages"][-1]["content"]
    (folder,) = folders()

    finished = sweep("model=replay", f"model.path={folder}", "tasks_dir=suite", "output_dir=again")
    assert finished.code == 0, finished.err
    first, again = Played(folder), Played(folders("again")[0])
    assert len(server.calls) == 2
    assert (again.result["agent"], again.result["agent_kind"]) == (
        "openai/served (replayed)",
        "replayed",
    )
    assert again.metrics["pass"]
    assert again.json("work.json") == first.json("work.json")
    assert (again.metrics["total_llm_calls"], again.metrics["total_cost_usd"]) == (0, 0)


def test_plain_function_works_by_the_text_protocol(suite, sweep):
    reply = written(*solve(), attest()) + "\nDONE"
    source = f"def answer(system, user):\n    return {reply!r} if '<tool_call>' in system else ''\n"
    Path("plain_team_agent.py").write_text(source)
    sweep(*TINY, "model=python", "model.target=plain_team_agent.py:answer", "condition=oracle")
    assert results()[0]["metrics"]["pass"]


def test_teams_that_share_an_executor_share_their_oracle_run(suite, sweep):
    set_script(oracle=[[attest(), "DONE"]], executor=[[send("all", "x"), "DONE"]])
    args = [*TINY, *ADAPTER, "roles.planner=mock,reference", "condition=oracle,team_no_verify"]
    assert "3 jobs: 3 ran" in sweep(*args).out
    assert len(asked("oracle")) == 1
    target = "tests.runner.team.adapter:Scripted"
    assert {(r["agent"], r["agent_kind"]) for r in results()} == {
        (target, "model"),
        (f"planner: mock (scripted), executor: {target}", "scripted"),
        (f"planner: reference (scripted), executor: {target}", "scripted"),
    }
    recorded = [entries(folder) for folder in folders()]
    assert "3 skipped" in sweep(*args).out
    assert [entries(folder) for folder in folders()] == recorded
