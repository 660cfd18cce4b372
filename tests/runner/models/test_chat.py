"""The plain client: what it sends, to whom, and what it refuses."""

import asyncio
import gzip

import pytest
from aiohttp import web

from runner.config.schema import ModelConfig
from runner.models import Request, chat, providers
from runner.models.faults import LARGEST_REPLY, CallError
from runner.models.pool import make_model
from runner.team.protocol.tools import TOOLS
from tests.support.providers import openai
from tests.support.server import completion
from tests.support.sweeps import finish, start

MESSAGES = [{"role": "system", "content": "Rules."}, {"role": "user", "content": "Go."}]
OPENAIS_KEYS = ["sk-proj-abcdef", "sk-svcacct-abcdef", "sk-admin-abcdef", "sk-abT3BlbkFJcd"]


def ask(request=None, **settings):
    async def once():
        model = make_model(ModelConfig(**settings))
        try:
            return await model.complete(request or Request(MESSAGES, seed=1, max_tokens=99))
        finally:
            await model.close()

    return asyncio.run(once())


def test_sweep_on_the_plain_client_never_imports_litellm(here, serve, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    command = ("model=gpt-5.2", "episodes=1", "max_timesteps=1", "tracking=false", "budget_usd=1")
    done = finish(start(*command, f"model.base_url={serve(openai).url}"))
    imported = {line.rpartition("|")[2].strip() for line in done.err.splitlines()}
    assert (done.code, "aiohttp" in imported, "litellm" in imported) == (0, True, False)


@pytest.mark.parametrize(
    ("settings", "has_tools", "is_plain"),
    [
        ({"name": "mine", "base_url": "http://127.0.0.1:1/v1"}, True, True),
        ({"name": "openrouter/a/b", "params": {"provider": {"order": ["x"]}}}, True, True),
        ({"name": "gpt-5.2"}, True, True),
        ({"name": "gpt-6.2-sol"}, False, True),
        ({"name": "gpt-6.2-sol"}, True, False),
        ({"name": "gpt-5.2-pro"}, False, False),
        ({"name": "gpt-5.2", "direct": False}, False, False),
        ({"name": "gpt-5.2", "params": {"ssl_verify": False}}, False, False),
        ({"name": "claude-opus-4-5"}, False, False),
    ],
)
def test_what_the_chat_protocol_cannot_do_goes_through_litellm(settings, has_tools, is_plain):
    assert chat.can_ask(ModelConfig(**settings), has_tools) == is_plain


@pytest.mark.parametrize("name", ["openai/served", "hosted_vllm/org/served", "openai/gpt-5.2"])
def test_both_clients_send_and_read_the_same(serve, name):
    function = {"name": "run", "arguments": '{"cmd": "ls"}'}
    calls = [{"id": "c", "type": "function", "function": function}]
    server = serve(lambda call: openai(call, "tool_calls", None, tool_calls=calls, reasoning="Hm"))
    request = Request(MESSAGES, [TOOLS["run"]], seed=1, conversation="c", max_tokens=99)
    params = {"top_p": 0.5, "extra_body": {"top_k": 5}, "extra_headers": {"X-Lab": "seven"}}
    settings = {"name": name, "base_url": server.url, "params": params}
    assert ask(request, **settings) == ask(request, **settings, direct=False)
    ours, theirs = server.calls
    assert (ours.path, ours.body) == (theirs.path, theirs.body)
    assert {name.lower(): value for name, value in ours.headers.items()}["x-lab"] == "seven"


def test_claude_behind_a_gateway_is_asked_to_cache(serve):
    server = serve(openai)
    ask(Request(MESSAGES, conversation="c"), name="openrouter/a/claude-x", base_url=server.url)
    assert all("cache_control" in m["content"][0] for m in server.calls[0].body["messages"])


def test_proxy_from_the_environment_is_used(serve, monkeypatch):
    proxy, server = serve(lambda call: "By proxy"), serve(lambda call: "Straight")
    monkeypatch.setenv("http_proxy", proxy.root)
    for skipped, text in (("example.invalid", "By proxy"), ("127.0.0.1", "Straight")):
        monkeypatch.setenv("no_proxy", skipped)
        assert ask(name="x", base_url=server.url).text == text


@pytest.mark.parametrize("direct", [True, False])
def test_redirect_takes_no_header_to_another_server(serve, direct):
    other = serve()
    server = serve(lambda call: web.Response(status=307, headers={"Location": other.url}))
    with pytest.raises(CallError, match="307"):
        ask(name="x", base_url=server.url, direct=direct)
    assert other.calls == []


@pytest.mark.parametrize("direct", [True, False])
@pytest.mark.parametrize("is_packed", [False, True])
def test_huge_reply_is_refused(serve, direct, is_packed):
    body = b" " * (LARGEST_REPLY + 1)
    headers = {"Content-Encoding": "gzip"} if is_packed else {}
    body = gzip.compress(body, 1) if is_packed else body
    server = serve(lambda call: web.Response(body=body, headers=headers))
    with pytest.raises(CallError, match="larger than 16 MB"):
        ask(name="x", base_url=server.url, direct=direct)


@pytest.mark.parametrize("key", OPENAIS_KEYS)
@pytest.mark.parametrize(
    "settings",
    [
        {"name": "x"},
        {"name": "x", "direct": False},
        {"name": "hosted_vllm/x", "direct": False},
        {"name": "deepseek/x"},
        {"name": "fireworks_ai/x"},
    ],
)
def test_openais_key_goes_to_no_other_host(serve, monkeypatch, key, settings):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    server = serve(lambda call: completion("Yes."))
    assert ask(base_url=server.url, **settings).text == "Yes."
    assert key not in str(server.calls[0].headers)


@pytest.mark.parametrize(
    ("key", "settings"),
    [("sk-or-another-service", {}), (OPENAIS_KEYS[0], {"api_key_env": "OPENAI_API_KEY"})],
)
def test_key_that_is_meant_for_the_server_reaches_it(serve, monkeypatch, key, settings):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    server = serve(lambda call: "Yes.")
    ask(name="x", base_url=server.url, **settings)
    assert f"Bearer {key}" in server.calls[0].headers.values()


@pytest.mark.parametrize(
    ("url", "is_sent"),
    [
        (None, True),
        ("https://eu.api.openai.com/v1", True),
        ("https://api.openai.com.example.invalid/v1", False),
        ("https://notapi.openai.com/v1", False),
    ],
)
def test_openais_key_is_for_openais_hosts(monkeypatch, url, is_sent):
    monkeypatch.setenv("OPENAI_API_KEY", OPENAIS_KEYS[0])
    key = providers.api_key(ModelConfig(name="gpt-5.2", base_url=url))
    assert (key == OPENAIS_KEYS[0]) == is_sent


@pytest.mark.parametrize("name", ["x", "openai/x", "custom_openai/x"])
def test_openais_key_goes_to_no_address_from_the_environment(sweep, serve, monkeypatch, name):
    server = serve(lambda call: "ACTION: WAIT")
    monkeypatch.setenv("OPENAI_API_KEY", OPENAIS_KEYS[0])
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    sweep(
        "model=litellm", f"model.name={name.replace('x', 'gpt-x')}", "episodes=1", "max_timesteps=1"
    )
    assert server.calls
    assert OPENAIS_KEYS[0] not in str(server.calls[0].headers)
