"""What goes over the wire to each provider, and what is recorded of it."""

import pytest

from tests.support.providers import anthropic, gemini, openai
from tests.support.server import by_seed, completion, failure
from tests.support.sweeps import results

SMALL = ("episodes=1", "max_timesteps=2", "philosophers=2")


@pytest.mark.parametrize(
    ("option", "variable", "answer", "cost_of_a_call"),
    [
        ("gpt-5.2", "OPENAI_API_KEY", openai, 100 * 1.75e-6 + 10 * 14e-6),
        ("claude-opus-4.5", "ANTHROPIC_API_KEY", anthropic, 60 * 5e-6 + 40 * 5e-7 + 10 * 25e-6),
        ("gemini-3-flash-preview", "GEMINI_API_KEY", gemini, 100 * 5e-7 + 10 * 3e-6),
        ("grok-4.1", "XAI_API_KEY", openai, 100 * 2e-7 + 10 * 5e-7),
    ],
)
def test_published_model_speaks_its_protocol(
    sweep, serve, here, option, variable, answer, cost_of_a_call
):
    server = serve(answer)
    (here / ".env").write_bytes(f"\ufeff{variable}=key-from-dotenv\r\n".encode())
    url = server.root if answer is anthropic else server.url
    assert sweep(f"model={option}", f"model.base_url={url}", *SMALL).code == 0
    (result,) = results()
    metrics = result["metrics"]
    assert "key-from-dotenv" in str(server.calls[0].headers)
    assert (metrics["total_tokens_in"], metrics["total_tokens_out"]) == (400, 40)
    assert metrics["invalid_action_rate"] == 0
    assert "0.7" in str(result["provenance"]["sent"])
    assert "0.7" in str(server.calls[-1].body)
    assert "not sent" not in str(result["notes"])
    assert metrics["total_cost_usd"] == pytest.approx(4 * cost_of_a_call)


def test_anthropic_is_asked_to_cache_the_system_prompt(sweep, serve):
    server = serve(anthropic)
    sweep("model=claude-opus-4.5", f"model.base_url={server.root}", *SMALL)
    assert server.calls[0].body["system"][0]["cache_control"] == {"type": "ephemeral"}
    assert results()[0]["metrics"]["total_tokens_cached"] == 160


def test_unknown_price_is_unknown_and_not_zero(sweep, serve):
    done = sweep(*serve().model, *SMALL)
    assert results()[0]["metrics"]["total_cost_usd"] is None
    assert "cost unknown" in done.out


def test_users_price_is_for_a_million_tokens(sweep, serve):
    sweep(*serve().model, *SMALL, "model.price_in=2", "model.price_out=10")
    assert results()[0]["metrics"]["total_cost_usd"] == pytest.approx(4 * (200 + 100) / 1e6)


def test_tokens_that_a_server_does_not_report_are_unknown(sweep, serve):
    server = serve(lambda call: completion("ACTION: WAIT", usage=False))
    sweep(*server.model, *SMALL, "model.price_in=2", "model.price_out=10")
    metrics = results()[0]["metrics"]
    assert (metrics["total_tokens"], metrics["total_cost_usd"]) == (None, None)


def test_reasoning_and_routing_options_pass_through_and_are_recorded(sweep, serve):
    server = serve()
    options = (
        "model.reasoning_effort=low",
        "model.params.provider.order=[a,b]",
        "+model.params.top_p=0.9",
    )
    assert sweep(*server.model, *SMALL, *options).code == 0
    wanted = {"reasoning_effort": "low", "provider": {"order": ["a", "b"]}, "top_p": 0.9}
    assert all(wanted.items() <= call.body.items() for call in server.calls)
    (sent,) = results()[0]["provenance"]["sent"]
    assert wanted.items() <= sent.items()
    assert results()[0]["provenance"]["model_ids"] == ["served-model-v1"]


def test_every_call_has_its_own_seed(sweep, serve):
    server = serve()
    sweep(*server.model, *SMALL, "episodes=2", "seed=0,1", "repeat=0,1")
    sweep(*server.model, *SMALL, "episodes=2", "fresh=true")
    assert len({call.body["seed"] for call in server.calls}) == len(server.calls) > 30


def test_refused_settings_are_changed_openly(sweep, serve):
    def picky(call):
        if "max_tokens" in call.body:
            return failure(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
        if call.body.get("temperature", 1) != 1:
            return failure(
                400, "'temperature' does not support 0.7. Only the default (1) is supported."
            )
        return by_seed(call)

    done = sweep(*serve(picky).model, *SMALL)
    (sent,) = results()[0]["provenance"]["sent"]
    assert sent["max_completion_tokens"] == 1024
    assert not {"temperature", "max_tokens"} & sent.keys()
    assert "temperature=0.7 is refused by this model, and was not sent" in done.out
    assert "max_tokens=1024 was sent as max_completion_tokens=1024" in done.out
    assert "was not sent" in " ".join(results()[0]["notes"])


def test_setting_that_litellm_itself_refuses_is_reported_too(sweep, serve):
    server = serve(openai)
    done = sweep(*server.model, *SMALL, "model.name=openai/o3", "model.direct=false")
    assert done.code == 0
    assert "temperature" not in server.calls[0].body
    assert "temperature=0.7 is refused" in done.out


def test_refused_reasoning_setting_is_never_dropped(sweep, serve):
    server = serve(lambda call: failure(400, "Unknown parameter: 'reasoning_effort'."))
    done = sweep(*server.model, *SMALL, "model.reasoning_effort=high")
    assert done.code == 2
    assert "Change model.reasoning_effort" in done.err
    assert all("reasoning_effort" in call.body for call in server.calls)


@pytest.mark.parametrize("name", ["mystery", "nonesuch/mystery"])
def test_model_with_no_provider_is_a_clear_error(sweep, name):
    done = sweep("model=litellm", f"model.name={name}")
    assert done.code == 2
    assert "model.base_url" in done.err
