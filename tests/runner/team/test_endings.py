"""How a call's ending bears on a team run."""

import json

import pytest

from tests.runner.team.support import TINY, Played, attest, read, solve
from tests.support.providers import anthropic, at, gemini, responses
from tests.support.server import completion, failure
from tests.support.sweeps import folders, results

pytestmark = pytest.mark.docker
ORACLE = (*TINY, "condition=oracle", "model.retry_delay=0.001")


def calling(*steps, text=None, **options):
    functions = [{"name": step["name"], "arguments": json.dumps(step["args"])} for step in steps]
    calls = [{"id": f"c{i}", "type": "function", "function": f} for i, f in enumerate(functions)]
    return completion(text, finish_reason="tool_calls", tool_calls=calls, **options)


def solved():
    return calling(*solve(), attest(), text="DONE")


def test_bad_call_loses_its_turn_and_the_model_is_told(suite, sweep, serve):
    refusal = {"code": "tool_use_failed", "failed_generation": "random.seed(0)"}
    server = serve(lambda call: failure(400, "No.", **refusal) if call.number < 3 else solved())
    sweep(*ORACLE, *server.model, "model.price_in=1", "model.price_out=10")
    played = Played(folders()[0])
    assert (played.metrics["pass"], played.phases) == (True, [("oracle", 4, "done")])
    assert "malformed" in server.calls[1].body["messages"][-1]["content"]
    assert played.metrics["total_cost_usd"] == pytest.approx(200e-6)


def test_geminis_malformed_call_stays_in_the_score(suite, sweep, serve):
    server = serve(lambda call: gemini(call, "MALFORMED_FUNCTION_CALL", None))
    assert sweep(*ORACLE, *at(server, gemini), "team.turns=2").code == 0
    assert Played(folders()[0]).phases == [("oracle", 2, "turns")]
    assert len(server.calls) == 2
    assert "malformed" in str(server.calls[1].body["contents"][-1])


def test_one_refusal_by_a_crowded_server_costs_no_score(suite, sweep, serve):
    answers = [calling(read("door.txt")), failure(400, "Context size has been exceeded."), solved()]
    sweep(*ORACLE, *serve(lambda call: answers[call.number]).model)
    assert Played(folders()[0]).metrics["pass"]


def test_window_that_stays_full_after_a_turn_is_scored(suite, sweep, serve):
    def answer(call):
        return anthropic(call, "model_context_window_exceeded" if call.number else "end_turn", "Hm")

    server = serve(answer)
    sweep(*ORACLE, *at(server, anthropic))
    assert Played(folders()[0]).phases == [("oracle", 1, "context_full")]
    assert len(server.calls) == 3


def test_window_that_is_full_before_any_turn_is_not_scored(suite, sweep, serve):
    done = sweep(*ORACLE, *serve(lambda call: failure(400, "prompt is too long")).model)
    assert (done.code, results()) == (2, [])
    assert "at the first prompt" in done.err


def test_later_role_that_does_not_fit_is_an_error_of_its_job(suite, sweep, serve):
    server = serve(lambda call: failure(400, "prompt is too long") if call.number else "DONE")
    assert sweep(*TINY, "condition=team_no_verify", *server.model).code == 1
    assert "at the first prompt" in results()[0]["error"]


def test_prompt_that_the_server_cuts_is_an_error(suite, sweep, serve):
    def answer(call):
        usage = {"prompt_tokens": min(4096, 3000 + 1000 * call.number), "completion_tokens": 9}
        return calling(read(f"door{call.number}.txt"), text="word " * 500, usage=usage)

    server = serve(answer)
    assert "OLLAMA_CONTEXT_LENGTH" in sweep(*ORACLE, *server.model).err
    assert (results()[0]["cause"], len(server.calls)) == ("prompt_cut", 4)


def test_each_seat_has_its_own_model_and_settings(suite, sweep, serve):
    server = serve(lambda call: completion("DONE") | {"model": call.body["model"]})
    other = ("roles.planner.name=openai/other", "roles.planner.temperature=1")
    assert sweep(*TINY, "condition=team_no_verify", *server.model, *other).code == 0
    sent = results()[0]["provenance"]["sent_by_seat"]
    assert {seat: one["temperature"] for seat, (one,) in sent.items()} == {
        "planner": 1,
        "executor": 0.2,
    }


def test_cut_reply_is_asked_for_again_unless_it_only_invents_results(suite, sweep, serve):
    call = '<tool_call>{"name": "read", "arguments": {"path": "door.txt"}}</tool_call>'
    answers = [
        completion(f"{call}\n<tool_result>\nred, and", finish_reason="length"),
        completion("<think>So the door", finish_reason="length"),
    ]
    server = serve(lambda call: answers[call.number] if call.number < 2 else "DONE")
    sweep(*ORACLE, *server.model, "model.tool_calling=text")
    assert [call.body["max_tokens"] for call in server.calls[:3]] == [8192, 8192, 32768]


def test_one_roles_price_and_label_are_corrected_with_no_call(suite, sweep, serve):
    server = serve(lambda call: "DONE")
    command = (*TINY, "condition=team_no_verify", *server.model, "model.price_in=0")
    sweep(*command, "model.price_out=100000")
    sweep(*command, "model.price_out=100000", "roles.planner.price_out=0", "roles.planner.label=P")
    (result,) = results()
    costs = {role: figures["cost_usd"] for role, figures in result["metrics"]["roles"].items()}
    assert (costs, result["metrics"]["total_cost_usd"]) == ({"planner": 0, "executor": 1}, 1)
    assert (result["agent"], len(server.calls)) == ("planner: P, executor: openai/served", 2)


def test_newest_gpt_uses_its_tools_through_the_responses_api(suite, sweep, serve):
    def answer(call):
        thought = {"type": "reasoning", "id": f"rs{call.number}", "summary": []}
        calls = [
            {"type": "function_call", "call_id": f"c{i}", "name": step["name"]}
            | {"arguments": json.dumps(step["args"])}
            for i, step in enumerate([*solve(), attest()])
        ]
        output = None if call.number else [thought | {"encrypted_content": "sealed"}, *calls]
        return responses(call.body["model"], output=output)

    server = serve(answer)
    model = ("model=gpt-6.2-sol", f"model.base_url={server.url}", "model.reasoning_effort=low")
    done = sweep(*ORACLE, *model, "team.turns=2")
    assert done.code == 0, done.err
    metrics = results()[0]["metrics"]
    assert (metrics["pass"], metrics["total_cost_usd"]) == (True, pytest.approx(2 * 300e-6))
    assert {call.path for call in server.calls} == {"/v1/responses"}
    assert "sealed" in str(server.calls[1].body["input"])
