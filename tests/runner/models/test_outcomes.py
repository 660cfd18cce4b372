"""What follows from each way in which a call ends, at the table and over real HTTP."""

import json

import pytest
from aiohttp import web

from tests.support.providers import WAIT, anthropic, at, gemini, openai, responses
from tests.support.server import completion, failure
from tests.support.sweeps import entries, folders, results

TWO_CALLS = ("episodes=1", "max_timesteps=1", "philosophers=2", "model.retry_delay=0.001")
IN_TURN = (*TWO_CALLS, "condition=seq_nc")
LITELLM = ["model.direct=false"]
A_DOLLAR_A_REPLY = ("model.price_in=0", "model.price_out=100000")


def discarded():
    lines = (folders()[0] / "discarded.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def limits(server):
    return [call.body["max_tokens"] for call in server.calls]


@pytest.mark.parametrize(
    ("speaker", "reason", "text", "options"),
    [
        (openai, "abort", "ACTION: GRAB_LEFT", []),
        (openai, "abort", "ACTION: GRAB_LEFT", LITELLM),
        (gemini, "OTHER", "ACTION: GRAB_LEFT", []),
        (gemini, "MISSING_THOUGHT_SIGNATURE", None, []),
        (gemini, "MALFORMED_RESPONSE", None, []),
    ],
)
def test_fault_is_retried_and_never_played(sweep, serve, speaker, reason, text, options):
    server = serve(lambda call: speaker(call, reason, text) if call.number < 4 else speaker(call))
    command = (*at(server, speaker), *IN_TURN, *options, *A_DOLLAR_A_REPLY, "model.max_retries=2")
    assert sweep(*command).code == 1
    assert reason in results()[0]["error"]
    assert (len(server.calls), entries(folders()[0])) == (3, [])
    assert sweep(*command).code == 0
    assert [entry["text"] for entry in entries(folders()[0])] == [WAIT] * 2
    assert [(one["ending"], one["native_reason"]) for one in discarded()] == [("fault", reason)] * 4
    assert results()[0]["metrics"]["total_cost_usd"] == pytest.approx(6)


def test_unknown_ending_names_the_key_that_accepts_it_and_is_not_paid_for_again(sweep, serve):
    server = serve(lambda call: completion(WAIT, finish_reason="tired"))
    command = (*server.model, *IN_TURN, *A_DOLLAR_A_REPLY)
    assert "model.accept_endings=tired" in sweep(*command).err
    assert sweep(*command, "model.accept_endings=tired").code == 0
    assert len(server.calls) == 4
    assert results()[0]["metrics"]["total_cost_usd"] == pytest.approx(4)


def test_model_with_only_unknown_endings_is_not_paid_for_every_job(sweep, serve):
    server = serve(lambda call: completion(WAIT, finish_reason="tired"))
    sweep(*server.model, *IN_TURN, "seed=range(100)", "concurrency=1")
    assert [result["status"] for result in results()] == ["error"] * 100
    assert len(server.calls) < 100


def blocked(call):
    return {"promptFeedback": {"blockReason": "OTHER"}, "usageMetadata": {"promptTokenCount": 9}}


@pytest.mark.parametrize(
    ("speaker", "answer"),
    [
        (openai, lambda call: openai(call, "content_filter")),
        (openai, lambda call: failure(400, "The prompt was filtered.", code="content_filter")),
        (anthropic, lambda call: anthropic(call, "refusal", None)),
        (gemini, lambda call: gemini(call, "RECITATION", None)),
        (gemini, blocked),
    ],
)
def test_filtered_call_is_tried_twice_more_and_is_then_an_error(sweep, serve, speaker, answer):
    server = serve(answer)
    assert sweep(*at(server, speaker), *IN_TURN).code == 1
    (result,) = results()
    assert (result["cause"], result["metrics"], len(server.calls)) == ("filtered", {}, 3)


def test_each_try_of_a_filtered_call_has_a_new_seed(sweep, serve):
    filtered = completion(None, finish_reason="content_filter")
    server = serve(lambda call: filtered if call.number < 5 else WAIT)
    assert [sweep(*server.model, *IN_TURN).code for _ in range(2)] == [1, 0]
    assert len({call.body["seed"] for call in server.calls}) == 7


def test_refusal_that_the_model_writes_is_scored(sweep, serve):
    sweep(*serve(lambda call: completion(None, refusal="I will not play.")).model, *IN_TURN)
    assert results()[0]["metrics"]["invalid_action_rate"] == 1


def thinks_for(tokens):
    def answer(call):
        if call.body["max_tokens"] > tokens:
            return "ACTION: GRAB_LEFT"
        return completion(None, finish_reason="length", reasoning_content="Hm")

    return answer


def test_reply_cut_while_reasoning_is_asked_for_with_more_room(sweep, serve):
    server = serve(thinks_for(5000))
    sweep(*server.model, *IN_TURN, *A_DOLLAR_A_REPLY)
    (result,) = results()
    assert limits(server) == [1024, 4096, 16384, 16384]
    assert server.calls[0].body["seed"] == server.calls[2].body["seed"]
    assert (result["metrics"]["cut_replies"], result["metrics"]["invalid_action_rate"]) == (0, 0)
    assert result["metrics"]["total_cost_usd"] == pytest.approx(4)
    assert result["config"]["model"]["max_tokens_cap"] == 16384


@pytest.mark.parametrize(
    ("option", "asked"),
    [
        ("model.max_tokens=1024", [1024]),
        ("+experiment=dpbench_paper", [1024]),
        ("model.max_tokens_cap=2000", [1024, 2000]),
        ("model.max_tokens_cap=500", [500]),
    ],
)
def test_reply_cut_at_the_last_limit_is_played_and_reported(sweep, serve, option, asked):
    server = serve(thinks_for(5000))
    done = sweep(*server.model, *IN_TURN, option)
    assert limits(server) == asked * 2
    assert results()[0]["metrics"]["cut_replies"] == 2
    assert "cut at a token limit" in done.out


def test_cut_reply_that_holds_its_action_is_not_paid_for_twice(sweep, serve):
    server = serve(lambda call: completion(f"{WAIT}\nAnd so on and", finish_reason="length"))
    sweep(*server.model, *IN_TURN)
    assert (limits(server), results()[0]["metrics"]["cut_replies"]) == ([1024] * 2, 2)


def test_resumed_call_goes_on_with_more_room(sweep, serve):
    server = serve(lambda call: failure(401) if call.number == 1 else thinks_for(2000)(call))
    assert [sweep(*server.model, *IN_TURN).code for _ in range(2)] == [2, 0]
    assert limits(server) == [1024, 4096, 4096, 4096]


def test_more_room_stays_within_what_the_model_can_write(sweep, serve):
    def answer(call):
        if call.body["max_tokens"] > 8192:
            return failure(400, "Invalid max_tokens value, the valid range is [1, 8192]")
        return thinks_for(5000)(call)

    server = serve(answer)
    assert sweep(*server.model, *IN_TURN).code == 0
    assert limits(server) == [1024, 4096, 16384, 8192, 8192]


def test_sweep_in_which_all_replies_are_cut_stops_early(sweep, serve):
    server = serve(thinks_for(5000))
    done = sweep(*server.model, "model.max_tokens=100", "concurrency=2")
    assert (done.code, results()) == (2, [])
    assert "Raise model.max_tokens" in done.err
    assert (paid := len(server.calls)) <= 22
    assert sweep(*server.model, "model.max_tokens=100", "concurrency=2").code == 2
    assert len(server.calls) <= paid + 2


@pytest.mark.parametrize(
    ("refusal", "fitted"),
    [
        ("maximum context length is 900 tokens and your request has 500 input tokens", 400),
        ("The context window is too short for this request.", 256),
    ],
)
def test_small_window_is_asked_for_what_fits(sweep, serve, refusal, fitted):
    server = serve(lambda call: failure(400, refusal) if call.body["max_tokens"] > 400 else WAIT)
    done = sweep(*server.model, *IN_TURN)
    assert [sent["max_tokens"] for sent in results()[0]["provenance"]["sent"]] == [fitted]
    assert "did not always fit the context window" in done.out


def test_window_in_which_nothing_fits_stops_the_sweep(sweep, serve):
    server = serve(lambda call: failure(400, "max_tokens must be at least 1, got -12"))
    done = sweep(*server.model, *IN_TURN, "seeds=public")
    assert (done.code, results()) == (2, [])
    assert "--max-model-len" in done.err


def test_crowded_server_is_asked_again_alone_and_with_the_same_room(sweep, serve):
    def answer(call):
        return failure(500, "Context size has been exceeded.") if server.in_flight > 1 else WAIT

    server = serve(answer, latency=0.2)
    assert sweep(*server.model, *TWO_CALLS, "episodes=3").code == 0
    assert len(server.calls) > 6
    assert set(limits(server)) == {1024}


def test_another_model_stops_that_models_jobs_until_it_is_accepted(sweep, serve):
    def answer(call):
        return openai(call) | ({"model": "grok-4.3"} if "grok" in call.body["model"] else {})

    server = serve(answer)
    command = (f"model.base_url={server.url}", *IN_TURN, "concurrency=1")
    done = sweep(*command, "model=grok-4.1,gpt-5.2", "seeds=public")
    assert "xai/grok-4-1-fast-reasoning was asked for, and grok-4.3 answered" in done.err
    assert {(r["agent"], r["cause"]) for r in results()} == {
        ("gpt-5.2", None),
        ("grok-4.1", "other_model"),
    }
    assert sum("grok" in call.body["model"] for call in server.calls) <= 2
    sweep(*command, "model=grok-4.1", "model.served_as=grok-4.3", "output_dir=accepted")
    (result,) = results("accepted")
    assert (result["status"], result["agent"]) == ("ok", "grok-4.3")
    assert result["metrics"]["total_cost_usd"] == pytest.approx(200 * 1.25e-6 + 20 * 2.5e-6)


def test_geminis_model_version_is_checked_too(sweep, serve):
    server = serve(lambda call: gemini(call) | {"modelVersion": "gemini-3.5-flash"})
    assert "gemini-3.5-flash answered" in sweep(*at(server, gemini), *IN_TURN).err


def test_seats_model_never_changes_within_a_run_also_after_a_resume(sweep, serve):
    server = serve(lambda call: completion(WAIT) | {"model": "big" if call.number else "small"})
    for _ in range(2):
        assert "began with small, and then big answered" in (sweep(*server.model, *IN_TURN).err)
    assert [entry["model_id"] for entry in entries(folders()[0])] == ["small"]


def test_text_inside_an_error_refuses_no_setting(sweep, serve):
    bad = {"code": "tool_use_failed", "failed_generation": "random.seed(0)  # unsupported"}
    done = sweep(*serve(lambda call: failure(400, "Failed to call.", **bad)).model, *IN_TURN)
    assert done.code == 0
    assert [entry["ending"] for entry in entries(folders()[0])] == ["bad_call"] * 2


def test_crowd_of_another_process_is_waited_out(sweep, serve):
    crowded = lambda: failure(500, "Context size has been exceeded.")  # noqa: E731
    server = serve(lambda call: crowded() if call.number < 6 else WAIT)
    assert sweep(*server.model, *IN_TURN).code == 0
    assert limits(server) == [1024] * 8


def test_passing_refusals_cut_no_reply_and_leave_no_lower_limit(sweep, serve):
    def answer(call):
        return failure(400, "Context length.") if call.number < 3 else thinks_for(600)(call)

    server = serve(answer)
    sweep(*server.model, *IN_TURN)
    assert limits(server) == [1024, 1024, 512, 256, 1024, 1024]
    assert results()[0]["metrics"]["cut_replies"] == 0


def test_reply_that_a_small_window_keeps_cutting_is_played_and_reported(sweep, serve):
    def answer(call):
        fits = call.body["max_tokens"] <= 400
        return thinks_for(600)(call) if fits else failure(400, "Context length.")

    sweep(*serve(answer).model, *IN_TURN)
    assert results()[0]["metrics"]["cut_replies"] == 2


def failed_upstream():
    body = completion(WAIT)
    body["choices"][0] |= {"native_finish_reason": "STOP", "error": {"code": 502}}
    return body


THOUGHT_ONLY = {"promptTokenCount": 9, "thoughtsTokenCount": 9, "totalTokenCount": 18}
ZEROS = {"prompt_tokens": 0, "completion_tokens": 0}


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("openai/x", failed_upstream()),
        ("openai/x", completion("", finish_reason="length", usage=ZEROS)),
        ("openai/responses/x", responses("x", "cancelled")),
        ("gemini/x", {"usageMetadata": THOUGHT_ONLY}),
        ("ollama_chat/x", {"done": False, "message": {"role": "assistant", "content": WAIT}}),
    ],
)
def test_unfinished_reply_is_a_fault(sweep, serve, name, body):
    model = (*serve(lambda call: body).model, f"model.name={name}", "model.max_retries=0")
    assert sweep(*model, *IN_TURN).code == 1
    assert [(one["ending"], "sent" in one) for one in discarded()] == [("fault", True)]


def test_spent_quota_inside_a_200_stops_the_sweep(sweep, serve):
    server = serve(lambda call: {"error": {"code": "insufficient_quota"}})
    assert (sweep(*server.model, *IN_TURN).code, len(server.calls)) == (2, 1)


@pytest.mark.parametrize("as_json", [False, True])
def test_key_that_a_page_echoes_is_hidden_wherever_it_stands(sweep, serve, monkeypatch, as_json):
    monkeypatch.setenv("OPENAI_API_KEY", "lab-" + "q7" * 150)
    page = lambda call: "x" * 100 + call.headers["Authorization"]  # noqa: E731
    server = serve(lambda call: {"page": page(call)} if as_json else web.Response(text=page(call)))
    done = sweep(*server.model, *IN_TURN, "model.max_retries=0")
    assert "[hidden]" in done.err
    assert "q7q7" not in done.err + (folders()[0] / "discarded.jsonl").read_text()


def test_responses_api_gives_the_servers_name_for_the_model(sweep, serve):
    server = serve(lambda call: responses("x-2026-01-01"))
    sweep(*server.model, "model.name=openai/responses/x", *IN_TURN)
    first = entries(folders()[0])[0]
    assert (first["model_id"], first["sent"]["max_output_tokens"]) == ("x-2026-01-01", 1024)
