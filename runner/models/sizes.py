"""How large a prompt and a reply are, or can be."""

import json
from collections.abc import Iterator

from leaderboard.prompt_counts import PromptCount, has_stalled, is_prompt_cut
from runner.config.schema import ModelConfig
from runner.models import providers
from runner.models.base import Reply, Request
from runner.models.replies.messages import has_reasoning
from runner.models.sampling import limits_in

_CHAT_TEMPLATE = 100
_WIDEST_WINDOW = 2_000_000


def window(model: ModelConfig) -> int:
    """The most tokens that a prompt can have."""
    return int(providers.listing(model).get("max_input_tokens", _WIDEST_WINDOW))


def framing(model: ModelConfig) -> int:
    """Tokens that a provider adds to every prompt."""
    return _CHAT_TEMPLATE + int(providers.listing(model).get("token_count_framing", 0))


def most_prompt_tokens(request: Request) -> int:
    """Without the framing. A token has at least a byte, and what a server has counted is known."""
    counted, rest = 0, [*request.messages, *request.tools]
    if request.earlier and (last := request.earlier[-1]).tokens_in:
        place = max(i for i, m in enumerate(request.messages) if m["role"] == "assistant")
        counted, rest = last.tokens_in + (last.tokens_reasoning or 0), [*request.messages[place:]]
    return counted + len(json.dumps(rest, ensure_ascii=False).encode(errors="replace"))


def most_output_tokens(model: ModelConfig, limit: int | None) -> int | None:
    """None where no bound can be had."""
    if model.kind != "litellm":
        return None
    listing = providers.listing(model)
    name = providers.full_name(model).lower()
    # xAI's limit holds for the answer alone, whoever serves it.
    leaves_reasoning_out = "grok" in name and "non-reasoning" not in name
    if limit is None or leaves_reasoning_out:
        maximum: int | None = listing.get("max_output_tokens")
        return maximum
    return max([limit, *limits_in(model.params)])


def was_prompt_cut(request: Request, reply: Reply) -> bool:
    """Nearly always the token counts alone say no, and the messages need not be measured."""
    replies = [*request.earlier, reply]
    stalled = has_stalled([each.tokens_in for each in replies])
    return stalled and is_prompt_cut(list(_counts(request, replies)))


def _counts(request: Request, replies: list[Reply]) -> Iterator[PromptCount]:
    characters = reasoning = 0
    answers = iter(replies)
    for message in [*request.messages, {"role": "assistant"}]:
        if message["role"] != "assistant":
            characters += len(str(message["content"]))
        elif reply := next(answers, None):
            yield PromptCount(reply.tokens_in, characters, reasoning)
            said = len(reply.text or "") + sum(len(call["arguments"]) for call in reply.tool_calls)
            characters += said
            reasoning += reply.tokens_reasoning or (reply.tokens_out or 0) * has_reasoning(reply)
