"""What tokens cost. An unknown price is None, never zero."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from runner.config.schema import ModelConfig
from runner.models import providers
from runner.models.base import Reply

_LONG_PROMPT = re.compile(r"input_cost_per_token(_above_(\d+)k_tokens)")


class Rates(NamedTuple):
    """US dollars for one token."""

    input: float
    output: float
    cached: float
    cache_written: float


@dataclass(frozen=True)
class Price:
    tiers: Mapping[int, Rates]
    """By the prompt tokens above which each holds, from the lowest."""
    is_own: bool = False
    """The user gave it."""

    def most(self, tokens_in: float, tokens_out: float) -> float:
        """For one call, whatever the cache does."""
        rates = self._rates(tokens_in)
        return tokens_in * max(rates.input, rates.cache_written) + tokens_out * rates.output

    def of(self, reply: Reply) -> float | None:
        rates = self._rates(reply.tokens_in or 0)
        if not any(rates):
            return 0.0
        if reply.tokens_in is None or reply.tokens_out is None:
            return None
        cached, written = reply.tokens_cached or 0, reply.tokens_cache_written or 0
        uncached = max(0, reply.tokens_in - cached - written)
        counts = (uncached, reply.tokens_out, cached, written)
        return sum(count * rate for count, rate in zip(counts, rates, strict=True))

    def _rates(self, tokens_in: float) -> Rates:
        return self.tiers[max(above for above in self.tiers if above < tokens_in or not above)]


def price_of(model: ModelConfig) -> Price | None:
    """The user's price, else the one in LiteLLM's list."""
    if model.is_free:
        return Price({0: Rates(0, 0, 0, 0)})
    listed = _listed(providers.listing(model), model.params.get("service_tier"))
    if model.price_in is None or model.price_out is None:
        if model.price_cached is None or not listed:
            return Price(listed) if listed else None
        cached = model.price_cached / 1e6
        return Price({k: rates._replace(cached=cached) for k, rates in listed.items()}, is_own=True)
    # The cache keeps its listed share of the input's price.
    usual = listed[0] if listed and listed[0].input else Rates(1, 1, 1, 1)
    share = model.price_in / 1e6 / usual.input
    cached = usual.cached * share if model.price_cached is None else model.price_cached / 1e6
    rates = Rates(model.price_in / 1e6, model.price_out / 1e6, cached, usual.cache_written * share)
    return Price({0: rates}, is_own=True)


def cost_of(reply: Reply, price: Price | None) -> float | None:
    """The user's price wins, then the provider's own figure, then the list of the day."""
    by_price = price.of(reply) if price else None
    recorded = None if reply.has_own_price else reply.cost_usd
    own = by_price if price and price.is_own else None
    costs = (own, reply.reported_usd, recorded, by_price, reply.cost_usd)
    return next((cost for cost in costs if cost is not None), None)


def unconfirmed_cost(reply: Reply, price: Price | None) -> float:
    """The most that a call with no usage can have cost. It counts only against a budget."""
    most = reply.unconfirmed or {}
    if price and "tokens_out" in most:
        return price.most(most["tokens_in"], most["tokens_out"])
    return most.get("usd", 0.0)


def reports_its_cost(model: ModelConfig) -> bool:
    if model.kind != "litellm":
        return False
    host = urlsplit(model.base_url or "").hostname
    # A proxy's figure is in a header, which only our own client reads.
    provider = providers.provider(model)
    by_name = provider in ("openrouter", "xai", "deepinfra")
    by_name |= provider == "litellm_proxy" and model.direct
    return by_name or host in ("openrouter.ai", "api.x.ai", "api.deepinfra.com")


def _listed(listing: Mapping[str, Any], service_tier: object) -> dict[int, Rates]:
    def rate(name: str, tier: str) -> Any:
        keys = (f"{name}{tier}_{service_tier}", name + tier, name)
        return next((listing[key] for key in keys if key in listing), None)

    def rates(tier: str) -> Rates:
        tokens_in = rate("input_cost_per_token", tier)
        return Rates(
            tokens_in,
            rate("output_cost_per_token", tier),
            rate("cache_read_input_token_cost", tier) or tokens_in,
            rate("cache_creation_input_token_cost", tier) or tokens_in,
        )

    if None in rates(""):
        return {}
    longer = filter(None, map(_LONG_PROMPT.fullmatch, listing))
    return {0: rates("")} | {int(tier[2]) * 1000: rates(tier[1]) for tier in longer}
