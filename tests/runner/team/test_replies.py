import json

import pytest

from runner.models import Reply
from runner.team.agents.replies import says_done, with_written_calls
from runner.team.protocol.messages import Message, copied_share


@pytest.mark.parametrize(
    "text",
    [
        "DONE",
        " DONE.\n",
        "**DONE**",
        "All tests pass. DONE",
        "TASK_COMPLETE\nI fixed it.",
        "Fixed it.\r\n\r\n`TASK_COMPLETE` ✅",
        "```\nDONE\n```",
    ],
)
def test_done_standing_alone_ends_a_phase(text):
    assert says_done(text)


@pytest.mark.parametrize(
    "text",
    [
        None,
        "ABANDONED",
        "UNDONE",
        "not DONE yet",
        "I am not DONE.",
        "DONE?",
        "done",
        "NOT_DONE",
        "I will say DONE when the tests pass.",
        "DONE:\n- one of three",
        "It prints:\n```\nDONE\n```\nSo on I go.",
    ],
)
def test_done_in_a_word_a_sentence_or_quoted_code_does_not(text):
    assert not says_done(text)


CALL = json.dumps({"name": "write", "arguments": {"content": "</tool_call>\nDONE\n```"}})


@pytest.mark.parametrize(
    ("text", "names", "prose"),
    [
        (f"So:\n<tool_call>{CALL}</tool_call>", ["write"], "So:"),
        (f"<tool_call>{CALL}</tool_call><tool_call>\n{CALL}", ["write", "write"], ""),
        (f"<tool_call>\n```json\n{CALL}\n```\n</tool_call>\nDONE", ["write"], "DONE"),
        (f"```json\n{CALL}\n```", ["write"], ""),
        (CALL, ["write"], ""),
        ('<tool_call>{"name": "run", "args": {"cmd": "a\nb"}}</tool_call>', ["run"], ""),
        ('<tool_call>{"name": "run", "argu</tool_call> hm', [""], "hm"),
        ("<tool_call>", [""], ""),
        ('```json\n{"name": "Ada"}\n```', [], '```json\n{"name": "Ada"}\n```'),
    ],
)
def test_written_calls_are_read(text, names, prose):
    reply = with_written_calls(Reply(text))
    assert ([call["name"] for call in reply.tool_calls], reply.text) == (names, prose)


def test_copying_is_told_from_rewording():
    spec = " ".join(f"word{number}" for number in range(40))

    def share(*texts):
        return copied_share(spec, [Message(1, "planner", "executor", text) for text in texts])

    assert share() == share(" ".join(reversed(spec.split()))) == 0
    assert share(spec.upper().replace(" ", ",\n")) == share(*spec.split()) == 1
    assert share("Note: " + " ".join(spec.split()[5:15])) == 0.25
