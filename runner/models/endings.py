"""How a call ended: one class for each outcome, from every provider and client."""

import re
from collections.abc import Collection

from runner.models.base import Ending, Reply
from runner.models.faults import CallError
from runner.models.replies.messages import has_reasoning

# The reasons that come with a reply, in lower case.
_REASONS: dict[Ending, str] = {
    "complete": "stop end_turn stop_sequence tool_calls tool_call tool_use function_call eos "
    "eos_token complete completed stop_word repetition",
    "cut": "length max_tokens max_output_tokens max_new_tokens continuation",
    "bad_call": "malformed_function_call unexpected_tool_call too_many_tool_calls "
    "malformed_tool_use function_call_filter",
    "filtered": "content_filter content_filtered refusal safety recitation language blocklist "
    "prohibited_content spii model_armor escalation guardrail_intervened sensitive error_toxic "
    "image_safety image_prohibited_content image_recitation prompt_blocked",
    "window_full": "model_context_window_exceeded model_length error_limit",
    "fault": "error abort aborted cancelled other finish_reason_unspecified "
    "missing_thought_signature malformed_response malformed_model_output network_error timeout "
    "insufficient_system_resource load unload failed incomplete in_progress queued pause_turn",
}
_ENDING_OF = {word: ending for ending, words in _REASONS.items() for word in words.split()}

_ANY = range(600)
_BAD_REQUEST = {*range(400, 500)} - {408, 409, 425, 429, 499}
_LIMIT = r"max(imum)?.?(completion.|output.?|new.)?tokens"

# The first row that has an error's status, and matches its codes and message, decides.
_ERRORS: list[tuple[Ending, Collection[int], str]] = [
    (
        "bad_call",
        {200, 400, 422, 424, 500},
        r"tool_use_failed|output_parse_failed|error parsing tool call|failed to parse input at pos"
        r"|failed to parse tool call arguments|tool call validation failed"
        r"|invalid sequence as part of tooluse|unexpected tokens remaining in message header"
        r"|while expecting start token|incomplete glm tool call|output that does not match the exp",
    ),
    ("cut", {400}, r"max_tokens or model output limit was reached"),
    ("fault", _ANY, r"in.flight.(budget|requests)"),
    (
        "quota_spent",
        range(200, 500),
        r"insufficient.(quota|credits?|balance|funds)|credit.balance"
        r"|billing.(hard|not.active|error)"
        r"|spend(ing)?.(limit|cap)|usage.limits?|budget.(has been )?exceeded|exceeded.?budget"
        r"|key limit exceeded|(monthly|credit) (included )?(credit|limit)|credits are depleted"
        r"|\b(out of|no|any|available) credits|arrearage|exceeded_current_quota|not.enough.balance"
        r"|blocked_api_access|over budget|calls / month|per.?day|limit: 0\b"
        # Gemini words its limit for a minute like OpenAI's spent quota.
        r"|^(?!.*(retry|RESOURCE_EXHAUSTED)).*exceeded your current quota",
    ),
    ("quota_spent", {402}, ""),
    ("fault", _ANY, r"rate.limit|tokens per min"),
    (
        "filtered",
        _BAD_REQUEST | {200, 500},
        r"moderation|flagged|content.?(policy|filter|management)|usage (guidelines|polic)"
        r"|ResponsibleAI|data_inspection_failed|exists risk|sensitive content|prohibited.content"
        r"|(bio|cyber)_policy|policy_violation|request blocked|^refusal\b",
    ),
    (
        "window_full",
        _BAD_REQUEST | {200, 500},
        r"context.?(length|window|size|limit)|(prompt|input) (is )?too long|maximum prompt length"
        r"|input token count|maximum model length|max_model_len|`inputs` (tokens|must have less)"
        rf"|{_LIMIT} must be at least 1, got (-|0)|too many (input )?tokens|token limit"
        r"|reduce the length of the messages|range of input length|maximum allowed length"
        r"|input tokens exceed|maximum allowed input length|compared to kv size|prompt token count",
    ),
    ("key_refused", {401, 403}, ""),
    (
        "key_refused",
        _BAD_REQUEST | {200},
        r"(invalid|incorrect).{0,8}api.?key|api.?key.{0,8}(not |in)valid",
    ),
    (
        "no_such_model",
        _BAD_REQUEST | {200},
        r"model_not_found|model_decommissioned|(unknown|invalid|not a valid) model"
        r"|model\b.{0,100}(does not exist|not found)",
    ),
    ("no_such_model", {301, 302, 303, 307, 308, 404, 405}, ""),
    (
        "limit_too_high",
        _BAD_REQUEST,
        rf"^(?=.*{_LIMIT}).*(too large|at most|less than|maximum (allowed|value)|range|exceed"
        r"|<=|illegal|> \d)",
    ),
    ("refused", _BAD_REQUEST, ""),
]


def ending_of_error(error: CallError) -> Ending:
    said = " ".join([*error.codes, error.message])
    for ending, statuses, pattern in _ERRORS:
        if error.status in statuses and re.search(pattern, said, re.I | re.S):
            return ending
    return "fault"


def ending_of_reply(reply: Reply, accepted: Collection[str] = ()) -> Ending:
    """`accepted` are reasons that we do not know, and that the user says are normal."""
    reason = reply.native_reason or "stop"
    ending = _class_of(reason)
    if ending == "unknown" and reason.lower() in map(str.lower, accepted):
        ending = "complete"
    is_empty = not (reply.text or reply.tool_calls or reply.done)
    if is_empty and reply.tokens_out == 0 and ending in ("complete", "cut"):
        return "fault"
    # With no count, only a server's reply shows by its emptiness that nothing was generated.
    is_blank = is_empty and reply.tokens_out is None and reply.sent is not None
    return "fault" if is_blank and ending == "complete" and not has_reasoning(reply) else ending


def most_specific_reason(common: str | None, native: str | None) -> str | None:
    """A gateway gives a common reason, and the native one of the provider behind it.

    It turns what it does not know into `stop`, so the native one counts, unless the common one
    already says that something happened and the native one is no more exact.
    """
    if not native or not common:
        return native or common
    is_vague = _class_of(native) in ("complete", "unknown")
    return common if is_vague and _class_of(common) != "complete" else native


def _class_of(reason: str) -> Ending:
    return _ENDING_OF.get(reason.lower().partition(":")[0], "unknown")
