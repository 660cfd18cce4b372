"""What tokens cost. An unknown price is None, never zero."""

from dataclasses import dataclass

from runner.config.schema import ModelConfig
from runner.models import providers
from runner.models.base import Reply


@dataclass(frozen=True)
class Price:
    """US dollars for one token."""

    input: float
    output: float
    cached: float

    def of(self, tokens_in: float, tokens_out: float, tokens_cached: float = 0) -> float:
        uncached = max(0, tokens_in - tokens_cached)
        return uncached * self.input + tokens_cached * self.cached + tokens_out * self.output

    def of_reply(self, reply: Reply) -> float | None:
        if not (self.input or self.output):
            return 0.0
        if reply.tokens_in is None or reply.tokens_out is None:
            return None
        return self.of(reply.tokens_in, reply.tokens_out, reply.tokens_cached or 0)


def price_of(model: ModelConfig) -> Price | None:
    """The user's price, else the one in LiteLLM's list."""
    if model.is_free:
        return Price(0, 0, 0)
    if model.price_in is not None and model.price_out is not None:
        cached = model.price_in if model.price_cached is None else model.price_cached
        return Price(model.price_in / 1e6, model.price_out / 1e6, cached / 1e6)
    if model.kind != "litellm":
        return None
    name = providers.full_name(model)
    provider, _, bare_name = name.partition("/")
    listed = providers.catalogue().get(name) or providers.catalogue().get(bare_name, {})
    if not listed.get("litellm_provider", "").startswith(provider):
        return None
    tokens_in, tokens_out = listed.get("input_cost_per_token"), listed.get("output_cost_per_token")
    if tokens_in is None or tokens_out is None:
        return None
    return Price(tokens_in, tokens_out, listed.get("cache_read_input_token_cost") or tokens_in)
