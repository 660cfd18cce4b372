"""What a reply costs."""

import pytest
import yaml

from runner.config.schema import ModelConfig
from runner.models import Reply, Request
from runner.models.completions import read_completion
from runner.models.litellm_client import litellm
from runner.models.prices import cost_of, price_of
from tests.support.server import completion
from tests.support.sweeps import ROOT

OPTIONS = {path.stem: yaml.safe_load(path.read_text()) for path in (ROOT / "conf/model").iterdir()}
PRESETS = {k: v for k, v in sorted(OPTIONS.items()) if v["kind"] == "litellm" and "name" in v}
COUNTS = {"prompt_tokens": 100, "completion_tokens": 10}


def read(**usage):
    return read_completion(completion("x", usage=COUNTS | usage), Request([]))


@pytest.mark.parametrize("option", PRESETS)
def test_every_preset_has_a_price(option):
    assert price_of(ModelConfig(**PRESETS[option])).of(read()) > 0


@pytest.mark.parametrize("tokens_in", [1000, 400_000])
@pytest.mark.parametrize(
    "name",
    [
        "openai/gpt-6.2-sol",
        "anthropic/claude-haiku-5-5",
        "gemini/gemini-3.1-pro-preview",
        "xai/grok-4.7",
    ],
)
def test_listed_price_is_litellms_with_caches_and_long_prompts(name, tokens_in):
    written = 200 if name.startswith(("openai", "anthropic")) else 0
    details = {"cached_tokens": 300, "cache_creation_tokens": written}
    usage = litellm().Usage(tokens_in, 50, tokens_in + 50, prompt_tokens_details=details)
    theirs = sum(litellm().cost_per_token(name, usage_object=usage))
    reply = Reply(
        tokens_in=tokens_in, tokens_out=50, tokens_cached=300, tokens_cache_written=written
    )
    assert price_of(ModelConfig(name=name)).of(reply) == pytest.approx(theirs)


def test_service_tier_has_its_own_price():
    model = ModelConfig(name="gpt-5.2-2025-12-11", params={"service_tier": "priority"})
    assert price_of(model).of(read()) == pytest.approx(100 * 3.5e-6 + 10 * 28e-6)


def test_cache_reads_keep_their_discount_under_the_users_price():
    price = price_of(ModelConfig(name="gpt-5.2", price_in=10, price_out=0))
    reply = read(prompt_tokens_details={"cached_tokens": 80})
    assert price.of(reply) == pytest.approx(20 * 10e-6 + 80 * 1e-6)


@pytest.mark.parametrize(
    ("usage", "tokens"),
    [
        ({"total_tokens": 110, "completion_tokens_details": {"reasoning_tokens": 4}}, (10, 4)),
        ({"total_tokens": 114, "completion_tokens_details": {"reasoning_tokens": 4}}, (14, 4)),
        ({"total_tokens": 900}, (800, 790)),
        ({"total_tokens": 110, "reasoning_tokens": 11}, (10, 11)),
        ({"completion_tokens_details": {"reasoning_tokens": 90}}, (100, 90)),
    ],
)
def test_reasoning_is_output_however_it_is_reported(usage, tokens):
    reply = read(**usage)
    assert (reply.tokens_out, reply.tokens_reasoning) == tokens


@pytest.mark.parametrize(
    ("usage", "cost"),
    [
        ({"cost": 1.5, "is_byok": True, "cost_details": {"upstream_inference_cost": 30}}, 31.5),
        ({"cost": 2, "is_byok": False, "cost_details": {"upstream_inference_cost": 2}}, 2),
        ({"cost": 0, "is_byok": True}, None),
        ({"cost_in_usd_ticks": 25_000_000}, 0.0025),
        ({"cost": {"total_cost": 0.5}}, 0.5),
        ({"cost": -1}, None),
    ],
)
def test_cost_that_a_reply_carries_is_read_whole(usage, cost):
    assert cost_of(read(**usage), None) == cost
