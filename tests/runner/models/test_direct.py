"""The direct path is held to LiteLLM: the same requests, and the same replies and faults."""

import asyncio
import json
import random
from dataclasses import replace

import pytest
from aiohttp import web

from runner.config.schema import ModelConfig
from runner.models import Request
from runner.models.direct import DirectPath
from runner.models.faults import CallError
from runner.models.hosted import HostedModel
from runner.team.tools import TOOLS
from tests.support.server import completion, failure

TEXTS = ["plain", "plain too", " padded\n", "", 'é "quoted" \\ {x}', "<think>hm</think>WAIT"]


def openai(call):
    chance = random.Random(call.number)
    function = {"name": "run", "arguments": chance.choice(['{"cmd": "ls"}', "{broken"])}
    calls = [{"id": f"call{call.number}", "type": "function", "function": function}]
    shapes = [
        completion(chance.choice(TEXTS), refusal=None, annotations=[]),
        completion(chance.choice(TEXTS), finish_reason="length"),
        completion(None, finish_reason="tool_calls", tool_calls=calls),
        completion("with no counts", usage=False),
        completion("after thought", reasoning="hm"),
    ]
    reply = chance.choice(shapes[: 3 if call.body.get("tools") else None])
    if "usage" in reply:
        reply["usage"] |= {
            "prompt_tokens": chance.choice([100, 400_000]),  # A long context has another price.
            "prompt_tokens_details": {"cached_tokens": chance.choice([0, 40])},
            "completion_tokens_details": {"reasoning_tokens": chance.choice([0, 4])},
        }
    return reply | {"model": call.body["model"]}


def anthropic(call):
    chance = random.Random(call.number)
    content = [{"type": "thinking", "thinking": "hm", "signature": "s"}] * chance.randint(0, 1)
    content += [{"type": "text", "text": text} for text in chance.sample(TEXTS, call.number % 3)]
    cache = chance.choice(["cache_read_input_tokens", "cache_creation_input_tokens"])
    return {
        "id": "m",
        "type": "message",
        "role": "assistant",
        "model": call.body["model"],
        "content": content,
        "stop_reason": chance.choice(["end_turn", "max_tokens", "refusal"]),
        "usage": {"input_tokens": 60, "output_tokens": 10, cache: 40},
    }


def gemini(call):
    chance = random.Random(call.number)
    parts = [{"text": "hm", "thought": True}] * chance.randint(0, 1)
    parts += [{"text": chance.choice(TEXTS)}]
    candidates = [
        {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"},
        {"content": {"role": "model"}, "finishReason": "MAX_TOKENS"},
        {"finishReason": "SAFETY"},
    ]
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 115}
    usage |= {"thoughtsTokenCount": 5, "cachedContentTokenCount": chance.choice([0, 40])}
    return {"candidates": [chance.choice(candidates)], "usageMetadata": usage}


OVER_OPENAI = [
    "openai/served",
    "openai/gpt-5.4",
    "hosted_vllm/org/served",
    "xai/grok-4-1-fast-reasoning",
    "openrouter/meta-llama/llama-4-maverick",
]
ANSWERS = dict.fromkeys(OVER_OPENAI, openai) | {
    "openrouter/anthropic/claude-opus-4.5": openai,
    "anthropic/claude-opus-4-5-20251101": anthropic,
    "gemini/gemini-2.5-flash": gemini,
}


async def questions(ask):
    chance = random.Random(0)
    for seed in range(40):
        # The first two texts are equal, and so say nothing of which goes where.
        odd = {0: ("same\n", "same\n"), 1: ("one\n", "other\n")}
        system, user = odd.get(seed, (f"rules {seed}", chance.choice(TEXTS)))
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        await ask(Request(messages, seed=seed))


async def conversations(ask):
    chance = random.Random(0)
    for number in range(16):
        messages = [{"role": "system", "content": "rules"}, {"role": "user", "content": "Work."}]
        tools = [TOOLS["read"], TOOLS["run" if number % 4 else "write"]]
        for turn in range(6):
            reply = await ask(Request(list(messages), tools, 10 * number + turn, str(number)))
            answered = [
                {"role": "tool", "tool_call_id": call["id"], "name": call["name"]}
                for call in reply.tool_calls
            ]
            messages.append(reply.message)
            messages += [
                message | {"content": chance.choice(TEXTS)}
                for message in answered or [{"role": "user"}]
            ]


def play(server, name, scenario, **settings):
    """What the server saw, what came of each call, and how many calls were direct."""
    server.calls, outcomes = [], []
    url = server.root if name.startswith("anthropic") else server.url
    model = HostedModel(ModelConfig(name=name, base_url=url, max_tokens=99, **settings))

    async def ask(request):
        try:
            reply = await model.complete(request)
        except CallError as error:
            return outcomes.append(("fault", error.is_bad_request, error.retry_after))
        outcomes.append(replace(reply, cost_usd=reply.cost_usd and round(reply.cost_usd, 12)))
        return reply

    async def run():
        try:
            await scenario(ask)
        finally:
            await model.close()

    asyncio.run(run())
    ours = [call for call in server.calls if "aiohttp" in call.headers["User-Agent"]]
    transport = {"user-agent", "accept", "accept-encoding", "connection", "content-length"}
    seen = [
        (c.path, {k.lower(): v for k, v in c.headers.items() if k.lower() not in transport}, c.body)
        for c in server.calls
    ]
    return seen, outcomes, len(ours)


def direct_share(server, name, scenario, **settings):
    """Also asserts that the path changes nothing."""
    *through_litellm, none = play(server, name, scenario, direct=False, **settings)
    *direct, calls = play(server, name, scenario, **settings)
    assert none == 0
    assert direct == through_litellm
    return calls / len(server.calls)


@pytest.mark.parametrize("name", ANSWERS)
def test_questions_go_direct_in_every_protocol(serve, name):
    assert direct_share(serve(ANSWERS[name]), name, questions) > 0.5


def test_options_for_the_provider_are_repeated(serve):
    settings = {"params": {"top_k": 5}, "reasoning_effort": "low", "price_in": 1, "price_out": 2}
    assert direct_share(serve(openai), "openai/served", questions, **settings) > 0.5


@pytest.mark.parametrize("name", OVER_OPENAI)
def test_conversations_go_direct_over_openais_protocol(serve, name):
    assert direct_share(serve(openai), name, conversations) > 0.4


@pytest.mark.parametrize("name", [name for name in ANSWERS if name not in OVER_OPENAI])
def test_conversations_that_litellm_rewrites_stay_with_it(serve, name):
    assert direct_share(serve(ANSWERS[name]), name, conversations) == 0


def test_reasoning_in_a_conversation_is_left_to_litellm(serve):
    server = serve(lambda call: completion("Yes.", reasoning_content="hm"))
    direct_share(server, "openai/served", conversations)
    later = [call for call in server.calls if len(call.body["messages"]) > 2]
    assert {call.headers["User-Agent"].split("/")[0] for call in later} == {"litellm"}


@pytest.mark.parametrize("name", ["openai/served", *list(ANSWERS)[-4:]])
def test_faults_mean_the_same_on_both_paths(serve, name):
    faults = [
        lambda: failure(429, headers={"Retry-After": "7"}),
        lambda: failure(401),
        lambda: failure(503),
        lambda: web.Response(text='{"choi', content_type="application/json"),
        lambda: {"error": {"message": "upstream failed", "code": 502}},
        lambda: web.Response(text=json.dumps(["no", "completion"])),
    ]

    def answer(call):
        return faults[call.number % 6]() if call.number >= 28 else ANSWERS[name](call)

    assert direct_share(serve(answer), name, questions) > 0.5


def test_conversation_that_is_refused_as_bad_goes_to_litellm_to_be_mended(serve):
    def answer(call):
        return failure(400) if "aiohttp" in call.headers["User-Agent"] else "Yes."

    _, outcomes, direct = play(serve(answer), "openai/served", conversations)
    assert direct > 0
    assert [reply.text for reply in outcomes] == ["Yes."] * 96


def test_path_stays_shut_where_it_would_price_a_reply_differently(serve, monkeypatch):
    monkeypatch.setattr(DirectPath, "_cost", lambda *_: 1.0)
    assert direct_share(serve(lambda call: "Yes."), "openai/gpt-5.4", questions) == 0
