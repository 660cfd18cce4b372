"""One contract for every `Model`."""

import asyncio
import json

import pytest

from runner.config.schema import ModelConfig
from runner.models import Reply, Request
from runner.models.faults import CallError
from runner.models.pool import make_model
from tests.support.server import failure

ECHO = """
from harness.agent_interface import AdapterResponse

def function(system, user):
    if user == "fail":
        raise ConnectionError("gone")
    return f"{system}|{user}"

class Adapter:
    def generate_with_tools(self, messages, system_prompt, tools):
        return AdapterResponse(function(system_prompt, messages[-1]["content"]))
"""


def echo(call):
    system, user = (message["content"] for message in call.body["messages"])
    return failure(503) if user == "fail" else f"{system}|{user}"


@pytest.fixture(params=["direct", "litellm", "function", "Adapter"])
def ask(request, serve, here):
    if request.param in ("direct", "litellm"):
        config = ModelConfig(name="x", base_url=serve(echo).url, direct=request.param == "direct")
    else:
        (here / "contract_echo.py").write_text(ECHO)
        config = ModelConfig(kind="python", target=f"contract_echo:{request.param}")

    async def second_reply(text):
        model = make_model(config)
        try:
            for content in ("first", text):
                messages = [
                    {"role": "system", "content": "S"},
                    {"role": "user", "content": content},
                ]
                reply = await model.complete(Request(messages, seed=1))
        finally:
            await model.close()
        return reply

    return lambda text: asyncio.run(second_reply(text))


def test_text_goes_there_and_back_unchanged(ask):
    text = 'é 哲 {braces} "quotes"\n\u2028'
    assert ask(text).text == f"S|{text}"


def test_reply_survives_the_journal(ask):
    reply = ask("hello")
    assert Reply.from_entry(json.loads(json.dumps(reply.to_entry()))) == reply


def test_failed_call_raises_and_gives_no_reply(ask):
    with pytest.raises(CallError):
        ask("fail")
