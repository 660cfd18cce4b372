"""The output limit of each try: more for a reply that was cut, less for a small window."""

import re

from runner.config.schema import ModelConfig
from runner.models import providers

LEAST_ROOM = 64
"""With fewer tokens than this for a reply, nothing fits."""

_GROWTH = 4
_WINDOW = re.compile(
    r"(?:context (?:length|window|size)|model length)(?: is| of)? (?:only )?\(?(\d+)"
    r"|must be <= (\d+)|\d+ \+ \d+ > (\d+)|> (\d+) maximum",
    re.I,
)
_PROMPT = re.compile(
    r"(?<!at least )\b(\d+) (?:in the messages|in your prompt|`?inputs?`? tokens"
    r"|tokens from the input|\+ \d+ >|tokens > )|(?:resulted in|request \()\s?(\d+) tokens",
    re.I,
)
_TOTAL = re.compile(r"requested (?:about |a total of )?(\d+) tokens", re.I)
_NOTHING_LEFT = re.compile(r"must be at least 1, got", re.I)


def limits_to_try(model: ModelConfig) -> list[int]:
    """The limits with which a reply is asked for, one after the other. Empty with no limit."""
    if model.kind != "litellm" or not isinstance(model.max_tokens, int):
        return []
    limits = [model.max_tokens]
    if isinstance(cap := model.max_tokens_cap, int):
        cap = min(cap, providers.listing(model).get("max_output_tokens", cap))
        while limits[-1] < cap:
            limits.append(min(cap, _GROWTH * limits[-1]))
    return limits


def room_left(refusal: str, asked: int | None) -> int | None:
    """What the window leaves for a reply, where the server's refusal gives the figures."""
    if _NOTHING_LEFT.search(refusal):
        return 0
    window, prompt, total = (_figure(pattern, refusal) for pattern in (_WINDOW, _PROMPT, _TOTAL))
    if total is not None:
        prompt = total - (asked or 0)
    return None if window is None or prompt is None else window - prompt


def may_be_crowded(refusal: str) -> bool:
    """llama.cpp and LM Studio say so when the calls in flight together fill their cache."""
    return "context size has been exceeded" in refusal.lower()


def names_window(refusal: str) -> bool:
    return bool(_WINDOW.search(refusal))


def _figure(pattern: re.Pattern[str], text: str) -> int | None:
    match = pattern.search(text)
    return int(next(filter(None, match.groups()))) if match else None
