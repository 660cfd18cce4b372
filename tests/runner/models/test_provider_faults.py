"""What each kind of provider fault does to a sweep, over real HTTP."""

import asyncio
import email.utils
import time

import pytest
from aiohttp import web

from runner.models.faults import CallError
from tests.support.server import DROP, by_seed, completion, failure
from tests.support.sweeps import behaviour, entries, folders, results

SMALL = ("episodes=2", "max_timesteps=3", "philosophers=3", "model.retry_delay=0.001")
ONE_CALL_AT_A_TIME = ("episodes=1", "max_timesteps=2", "philosophers=2", "concurrency=1")
BOTH_PATHS = pytest.mark.parametrize("path", ["model.direct=true", "model.direct=false"])


async def hang():
    await asyncio.sleep(30)


PASSING_FAULTS = {
    "500": lambda: failure(500),
    "502 page": lambda: web.Response(status=502, text="<html>Bad gateway</html>"),
    "529": lambda: failure(529, "Overloaded"),
    "408": lambda: failure(408),
    "dropped": lambda: DROP,
    "hang": hang,
    "broken JSON": lambda: web.Response(
        text='{"choices": [{"mess', content_type="application/json"
    ),
    "empty body": lambda: web.Response(text=""),
    "no choices": lambda: completion("x") | {"choices": []},
    "error with a 200": lambda: {"error": {"message": "upstream failed", "code": 502}},
    "failed midway": lambda: completion("ACTION: WAIT", finish_reason="error"),
}


@BOTH_PATHS
@pytest.mark.parametrize("fault", PASSING_FAULTS)
def test_passing_fault_leaves_no_trace_in_the_result(sweep, serve, fault, path):
    clean = serve()
    faulty = serve(lambda call: PASSING_FAULTS[fault]() if call.number in (0, 9) else by_seed(call))
    assert sweep(*clean.model, *SMALL, "output_dir=clean").code == 0
    assert sweep(*faulty.model, *SMALL, path, "model.timeout=2").code == 0
    assert behaviour(results()[0]) == behaviour(results("clean")[0])
    assert len(faulty.calls) >= len(clean.calls) + 2


@BOTH_PATHS
def test_retry_after_is_honoured(sweep, serve, path):
    refusal = lambda: failure(429, "slow down", {"Retry-After": "2"})  # noqa: E731
    server = serve(lambda call: refusal() if call.number == 2 else by_seed(call))
    assert sweep(*server.model, *ONE_CALL_AT_A_TIME, path).code == 0
    first, again = (c for c in server.calls if c.body["seed"] == server.calls[2].body["seed"])
    assert again.time - first.time >= 2


@pytest.mark.parametrize(
    ("headers", "text", "seconds"),
    [
        ({"Retry-After": "7"}, "", 7),
        ({"retry-after-ms": "250", "retry-after": "1"}, "", 0.25),
        ({}, '{"details": [{"retryDelay": "34s"}]}', 34),
        ({"Retry-After": email.utils.formatdate(time.time() - 60)}, "", 0),
        ({"Retry-After": "soon"}, "", None),
        ({"Retry-After": "nan"}, "", None),
    ],
)
def test_every_way_to_say_when_to_come_back_is_read(headers, text, seconds):
    assert CallError(text, 429, headers).retry_after == seconds


def test_rate_limit_is_not_scored_as_wait(sweep, serve):
    server = serve(lambda call: failure(429) if call.body["model"] == "busy" else by_seed(call))
    names = "model.name=openai/busy,openai/free"
    done = sweep(*server.model, *SMALL, names, "model.max_retries=0")
    busy, free = results()
    assert done.code == 1
    assert (busy["status"], busy["metrics"], free["status"]) == ("error", {}, "ok")
    assert "429" in busy["error"]
    assert entries(folders()[0]) == []


def test_job_in_error_resumes_without_paying_twice(sweep, serve):
    server = serve(lambda call: by_seed(call) if call.number < 6 else failure(503))
    assert sweep(*server.model, *SMALL, "model.max_retries=1").code == 1
    paid = {call.body["seed"] for call in server.calls[:6]}
    server.answer, server.calls = by_seed, []
    done = sweep(*server.model, *SMALL)
    assert (done.code, results()[0]["status"]) == (0, "ok")
    assert "1 resumed" in done.out
    assert not paid & {call.body["seed"] for call in server.calls}


@BOTH_PATHS
@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda: failure(401, "Incorrect API key provided"), "key for openai/served was refused"),
        (lambda: failure(400, "API key not valid. Pass a valid one."), "was refused"),
        (lambda: failure(429, "Check your plan.", code="insufficient_quota"), "quota"),
        (lambda: failure(402, "Payment required"), "quota"),
        (lambda: failure(400, "Your credit balance is too low"), "quota"),
        (lambda: failure(404, "No such thing"), "does not know the model openai/served"),
        (lambda: failure(400, "The model `served` does not exist"), "does not know the model"),
        (lambda: failure(400, "max_tokens is too large: at most 512"), "Change model.max_tokens"),
    ],
)
def test_fault_that_only_the_user_can_mend_stops_at_once(sweep, serve, answer, said, path):
    server = serve(lambda call: answer() if call.number else by_seed(call))
    done = sweep(*server.model, "seeds=public", "concurrency=1", path)
    assert done.code == 2
    assert done.err.count("error:") == 1
    assert said in done.err
    assert len(server.calls) <= 3
    assert results() == []


def test_limit_for_a_minute_is_not_taken_for_a_spent_quota(sweep, serve):
    text = "You exceeded your current quota, please check your plan. Please retry in 0.1s."
    server = serve(lambda call: by_seed(call) if call.number else failure(429, text))
    assert sweep(*server.model, *ONE_CALL_AT_A_TIME).code == 0


def test_refused_request_ends_its_job_without_retries(sweep, serve):
    server = serve(lambda call: failure(400, "messages[1] is not in order"))
    assert sweep(*server.model, *ONE_CALL_AT_A_TIME).code == 1
    assert len({call.body["seed"] for call in server.calls}) == len(server.calls)
    assert "refused a request" in results()[0]["error"]


def test_missing_key_of_any_model_stops_the_sweep_before_the_first_call(sweep, serve, here):
    server = serve()
    (here / "mine/model").mkdir(parents=True)
    (here / "mine/model/local.yaml").write_text(f"name: served\nbase_url: {server.url}\n")
    done = sweep("--config-dir", "mine", "model=local,gpt-5.2")
    assert done.code == 2
    assert "model gpt-5.2 needs OPENAI_API_KEY, which is not set" in done.err
    assert server.calls == []
    assert not (here / "outputs").exists()


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (completion(None), "empty"),
        (completion(None, finish_reason="length"), "truncated"),
        (completion("<think>GRAB_LEFT might", finish_reason="length"), "truncated"),
        (completion("I am only a language model."), "unreadable"),
    ],
)
def test_reply_without_an_action_is_invalid_with_its_cause(sweep, serve, reply, cause):
    done = sweep(*serve(lambda call: reply).model, *SMALL)
    (result,) = results()
    assert result["details"]["invalid_causes"] == {cause: 18}
    assert (result["metrics"]["invalid_action_rate"], result["metrics"]["unreliable"]) == (1, True)
    assert "is unreliable" in done.out
