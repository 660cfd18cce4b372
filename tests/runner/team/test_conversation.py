"""The history that goes back to a server."""

import json
import re

import pytest

from runner.models import Reply
from runner.models.replies.messages import read_message
from runner.team.agents.conversation import Conversation
from runner.team.config import TeamSettings
from runner.team.definitions import built_in
from runner.team.protocol.prompts import Prompts
from runner.team.protocol.record import Phase, Turn
from runner.team.protocol.tools import ToolResult
from tests.runner.models.test_messages import ARGUMENTS, CALL, JSON, NATIVE, TEXT


def call(id_="a", name="write", arguments=JSON, **more):
    return {
        "id": id_,
        "type": "function",
        "function": {"name": name, "arguments": arguments},
    } | more


def history(*sent, in_text=False, notice=None):
    """What follows the opening. At each turn, the earlier messages must be as they were."""
    prompts = Prompts(built_in("full"), "executor", TeamSettings().model_dump())
    phase, messages = Phase(1, prompts), []
    conversation = Conversation(phase, in_text)
    for one in sent:
        reply = one if isinstance(one, Reply) else read_message(one, TEXT if in_text else NATIVE)
        steps = [(made, ToolResult("real")) for made in reply.tool_calls]
        phase.turns.append(Turn(reply, steps, [notice] if notice else []))
        earlier, messages = messages, conversation.messages()[2:]
        assert messages[: len(earlier)] == earlier
    return messages


def test_notice_after_tool_results_is_in_the_last_of_them():
    _, first, last = history({"tool_calls": [call("a"), call("b")]}, notice="Stop.")
    assert (first["content"], last["content"], last["role"]) == ("real", "real\n\nStop.", "tool")


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"content": None},
        {"content": "", "reasoning_content": ""},
        {"content": "<think>hm</think>So.", "reasoning": "hm"},
        {"reasoning_details": [{"type": "reasoning.encrypted", "data": "x", "id": None}]},
        {"content": [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "So."}]},
        {"thinking_blocks": [{"type": "thinking", "thinking": "hm", "signature": "s"}]},
        {"provider_specific_fields": {"thought_signatures": ["s"]}},
    ],
)
def test_message_goes_back_as_the_server_sent_it(fields):
    signed = call("call_1__thought__c2ln+/==", extra_content={"google": {"thought_signature": "s"}})
    message = {"role": "assistant", "tool_calls": [signed], **fields}
    assert history(message)[0] == message


@pytest.mark.parametrize("in_text", [False, True])
def test_nothing_goes_back_that_is_null_or_that_litellm_added(in_text):
    added = {"refusal": None, "reasoning": "hm", "token_ids": [1]}
    empty = {"tool_calls": [], "function_call": None, "annotations": [], "audio": None}
    message = {"content": "So.", "reasoning_content": "hm", "provider_specific_fields": added}
    sent, _ = history(message | empty, in_text=in_text, notice="Go on.")
    assert sent == {"role": "assistant", "content": "So.", "reasoning": "hm"}


@pytest.mark.parametrize("id_", [None, "", "null", "call_0", 0, "a b", "a<|call|>", "call00001"])
def test_missing_repeated_or_odd_ids_are_replaced(id_):
    messages = history(*[{"tool_calls": [call(id_), call(id_)]}] * 2)
    ids = [one["id"] for message in messages for one in message.get("tool_calls", [])]
    assert ids == [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    assert len(set(ids)) == 4
    assert ids[0] in ("call_0", "0", "call00001", "call00000")
    assert all(re.fullmatch("[a-zA-Z0-9]{9}", one) for one in ids[1:])


def test_kimis_ids_keep_their_form():
    messages = history(*[{"tool_calls": [call("functions.write:0")]}] * 2)
    assert [m["tool_call_id"] for m in messages[1::2]] == ["functions.write:0", "functions.write:1"]


@pytest.mark.parametrize(
    ("given", "name", "arguments"),
    [
        (call(name="write<|channel|>commentary", arguments=ARGUMENTS), "write", ARGUMENTS),
        (call(name="", arguments=None), "unreadable", {}),
        (call(name="a b.c", arguments='{"pa'), "a_b_c", {"unreadable": '{"pa'}),
        ({"name": "write", "arguments": JSON}, "write", ARGUMENTS),
    ],
)
def test_damaged_call_goes_back_well_formed(given, name, arguments):
    message, result = history({"tool_calls": [given]})
    (sent,) = message["tool_calls"]
    assert sent.keys() == {"id", "type", "function"}
    assert (sent["function"]["name"], result["name"]) == (name, name)
    assert json.loads(sent["function"]["arguments"]) == arguments


@pytest.mark.parametrize(
    ("message", "in_text"),
    [
        ({"content": f"{CALL}\n<tool_result>made up</tool_result>"}, True),
        ({"content": None, "tool_calls": [call()]}, True),
        ({"content": f"<|channel|>final<|message|>{CALL}<|return|>"}, True),
        ({"content": CALL}, False),
        ({"content": None, "function_call": call()["function"]}, False),
    ],
)
def test_written_call_is_answered_in_text_with_its_real_result(message, in_text):
    assert history(message, in_text=in_text) == [
        {"role": "assistant", "content": CALL},
        {"role": "user", "content": "<tool_result>\nreal\n</tool_result>"},
    ]


def test_cut_content_keeps_its_thinking_parts():
    thought = {"type": "thinking", "thinking": "hm", "signature": "s"}
    parts = [thought, {"type": "text", "text": f"{CALL}<tool_result>made up"}]
    sent, _ = history({"content": parts}, in_text=True)
    assert sent["content"] == [thought, {"type": "text", "text": CALL}]


@pytest.mark.parametrize(
    ("reply", "content"),
    [
        (Reply(), "(no reply)"),
        (Reply(message={"tool_calls": [call()]}), "(no reply)"),
        ({"content": " \n"}, "(no reply)"),
        ({"content": "<think>and on and on"}, "(no reply)"),
        ({"content": None, "refusal": "I cannot."}, "I cannot."),
    ],
)
@pytest.mark.parametrize("in_text", [False, True])
def test_turn_with_no_call_is_never_an_empty_message(reply, content, in_text):
    assert history(reply, in_text=in_text, notice="Try again.") == [
        {"role": "assistant", "content": content},
        {"role": "user", "content": "Try again."},
    ]
