"""The class of each ending, in the providers' own shapes and words."""

import json

import pytest

from runner.models import Request
from runner.models.completions import read_completion
from runner.models.endings import ending_of_error, ending_of_reply
from runner.models.faults import CallError
from runner.models.output_limits import room_left
from tests.support.server import completion


def error(message, **fields):
    return {"error": {"message": message, **fields}}


def wrapped(inner):
    """As OpenRouter passes on an error."""
    return error("Provider returned error", metadata={"raw": json.dumps(inner)})


def gemini_quota(quota):
    details = [{"violations": [{"quotaId": quota}]}]
    return error("You exceeded your current quota.", status="RESOURCE_EXHAUSTED", details=details)


TRAP = "random.seed(0)  # context length, moderation, insufficient_quota, invalid api key"
ERRORS = {
    "fault": [
        (413, error("Request too large (TPM). See /settings/billing", code="rate_limit_exceeded")),
        (
            402,
            error(
                "Exceeds your available credits", metadata={"reason": "in_flight_budget_exhausted"}
            ),
        ),
        (429, gemini_quota("GenerateRequestsPerMinutePerProjectPerModel")),
        (429, {"message": "Too many tokens, please wait before trying again."}),
        (429, {"message": "Tokens per minute limit exceeded", "code": "token_quota_exceeded"}),
        (500, error("Internal error")),
        (529, error("Overloaded")),
    ],
    "bad_call": [
        (400, error("Failed to call a function.", code="tool_use_failed", failed_generation=TRAP)),
        (400, error("Parsing failed.", code="output_parse_failed", failed_generation=TRAP)),
        (400, wrapped(error("Failed.", code="tool_use_failed", failed_generation=TRAP))),
        (500, {"error": f"error parsing tool call: raw='{TRAP}', err=invalid character"}),
        (500, error("The model produced output that does not match the expected peg format")),
        (424, {"message": "Model produced invalid sequence as part of ToolUse."}),
    ],
    "cut": [(400, error("Could not finish because max_tokens or model output limit was reached."))],
    "filtered": [
        (400, error("Your prompt was flagged as violating a policy.", code="invalid_prompt")),
        (400, error("The response was filtered.", code="content_filter")),
        (400, error("Not allowed.", code="cyber_policy")),
        (403, {"code": "permission-denied", "error": "Content violates usage guidelines."}),
        (403, error("Blocked", metadata={"error_type": "refusal"})),
        (400, error("Content Exists Risk")),
    ],
    "quota_spent": [
        (429, error("You exceeded your current quota.", code="insufficient_quota")),
        (429, error("Limit.", code="project_spend_limit_exceeded")),
        (429, error("Limit.", code="credit_balance_exhausted")),
        (400, error("You have reached your specified workspace API usage limits.")),
        (429, error("You have reached your API usage limits.", type="rate_limit_error")),
        (429, error("Your project has exceeded its monthly spending cap.")),
        (429, [error("Your prepayment credits are depleted.", status="RESOURCE_EXHAUSTED")]),
        (429, gemini_quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier")),
        (429, {"error": "Your team has used all available credits."}),
        (403, error("Key limit exceeded (monthly limit)")),
        (429, error("Rate limit exceeded: free-models-per-day")),
        (402, error("This request requires more credits. You can only afford 30104.")),
        (400, error("Blocked.", code="blocked_api_access")),
        (412, error("The account is suspended, possibly for its monthly spending limit.")),
        (422, error("Budget has been exceeded! Current cost: 3", type="budget_exceeded")),
        (403, error("No.", reason="NOT_ENOUGH_BALANCE")),
    ],
    "window_full": [
        (400, error("Too long.", code="context_length_exceeded")),
        (400, wrapped(error("prompt is too long: 217779 tokens > 200000 maximum"))),
        (400, error("The input token count (1196265) exceeds the maximum number of tokens.")),
        (400, {"message": "Input is too long for requested model."}),
        (400, {"error": "This model's maximum prompt length is 131072."}),
        (400, {"object": "error", "message": "max_tokens must be at least 1, got -12."}),
        (400, error("Please reduce the length of the messages or completion.")),
        (400, error("The decoder prompt is longer than the maximum model length of 4096.")),
        (422, {"error": "`inputs` tokens + `max_new_tokens` must be <= 4096."}),
        (500, error("Context size has been exceeded.")),
    ],
    "limit_too_high": [
        (400, error("max_tokens is too large: 16384. It supports at most 4096 completion tokens.")),
        (400, error("max_tokens: 100000 > 64000, which is the maximum allowed")),
        (400, error("Invalid max_tokens value, the valid range of max_tokens is [1, 8192]")),
    ],
    "refused": [
        (413, error("Request exceeds the maximum size", type="request_too_large")),
        (422, {"detail": [{"loc": ["body", "messages"], "msg": "Field required", "input": TRAP}]}),
        (400, error(f"1 validation error: {{'msg': 'Field required', 'input': '{TRAP}'}}")),
        (400, error("Bad role.", metadata={"previous_errors": [error(TRAP)]})),
    ],
    "key_refused": [(400, {"error": "Incorrect API key provided"}), (401, error("No."))],
    "no_such_model": [(404, error("No.")), (400, error("Gone.", code="model_decommissioned"))],
}


@pytest.mark.parametrize(
    ("ending", "status", "body"), [(name, *row) for name, rows in ERRORS.items() for row in rows]
)
def test_error_is_classed_by_its_code_and_message(ending, status, body):
    assert ending_of_error(CallError(json.dumps(body), status)) == ending


def read(body):
    reply = read_completion(body, Request([]))
    reply.sent = {}
    return reply


@pytest.mark.parametrize(
    ("common", "native", "ending"),
    [
        *((reason, None, "complete") for reason in ("stop", "eos", "eos_token", "", None)),
        ("stop", "completed", "complete"),
        ("tool_calls", "STOP", "complete"),
        ("length", "whatever", "cut"),
        ("abort", None, "fault"),
        ("insufficient_system_resource", None, "fault"),
        ("content_filter", "OTHER", "fault"),
        ("stop", "MISSING_THOUGHT_SIGNATURE", "fault"),
        ("error", "stop", "fault"),
        ("error", "MALFORMED_FUNCTION_CALL", "bad_call"),
        ("function_call_filter: MALFORMED_FUNCTION_CALL", None, "bad_call"),
        ("stop", "refusal", "filtered"),
        ("content_filter: OTHER", None, "filtered"),
        ("length", "model_context_window_exceeded", "window_full"),
        ("stop", "tired", "unknown"),
    ],
)
def test_native_reason_decides(common, native, ending):
    body = completion("ACTION: WAIT", finish_reason=common)
    body["choices"][0]["native_finish_reason"] = native
    assert ending_of_reply(read(body)) == ending


@pytest.mark.parametrize(
    ("usage", "ending"),
    [
        ({"prompt_tokens": 9, "completion_tokens": 0}, "fault"),
        (False, "fault"),
        ({"prompt_tokens": 9, "completion_tokens": 1}, "complete"),
        ({"prompt_tokens": 9, "completion_tokens": 0, "total_tokens": 50}, "complete"),
    ],
)
def test_empty_reply_is_the_models_only_if_it_wrote_a_token(usage, ending):
    assert ending_of_reply(read(completion("", usage=usage))) == ending


def test_known_fault_cannot_be_accepted():
    assert ending_of_reply(read(completion("x", finish_reason="abort")), ["abort"]) == "fault"


@pytest.mark.parametrize(
    ("refusal", "left"),
    [
        (
            "maximum context length is 4096 tokens. However, you requested 9092 tokens (800 in the "
            "messages, 100 in the functions, 8192 in the completion).",
            3196,
        ),
        ("maximum context length is 4096 tokens and your request has 900 input tokens", 3196),
        ("maximum context length is 4096 tokens. However, you requested about 9092 tokens", 3196),
        ("maximum context length of 4096 tokens. You requested a total of 9092 tokens", 3196),
        ("input length and `max_tokens` exceed context limit: 900 + 8192 > 4096", 3196),
        ("`inputs` tokens + `max_new_tokens` must be <= 4096. Given: 900 `inputs` tokens", 3196),
        ("request (4358 tokens) exceeds the available context size (4096 tokens)", -262),
        ("prompt is too long: 200010 tokens > 200000 maximum", -10),
        ("max_tokens must be at least 1, got -12", 0),
        (
            "maximum context length is 9000 tokens. However, you requested 8192 output tokens and "
            "your prompt contains at least 809 input tokens, for a total of at least 9001 tokens.",
            None,
        ),
        ("Context size has been exceeded.", None),
    ],
)
def test_room_is_read_from_a_refusal_that_gives_true_figures(refusal, left):
    assert room_left(refusal, 8192) == left
