import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dpbench.replies import PARSERS, Decision, format_reply, parse_reply, read_reply
from dpbench.rules import Action
from tests.dpbench.helpers import L, R, W, X

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
OPTIONS = "ACTION: [GRAB_LEFT / GRAB_RIGHT / RELEASE / WAIT]"


@pytest.mark.parametrize(
    ("reply", "legacy", "meant"),
    [
        ("THINKING: GRAB_LEFT is risky.\n**ACTION:** WAIT", L, W),
        ("THINKING: not GRAB_LEFT\nACTION: [GRAB_RIGHT]", L, R),
        ("THINKING: my next action: grab the fork\nACTION: GRAB_LEFT", W, L),
        ("<think>ACTION: GRAB_LEFT no</think>\nACTION: RELEASE", L, X),
        ("ACTION: GRAB LEFT", W, L),
    ],
)
def test_replies_that_the_original_misreads(reply, legacy, meant):
    assert parse_reply(reply, "legacy").action is legacy
    assert (parse_reply(reply).action, parse_reply(reply).invalid) == (meant, None)


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        ("GRAB_LEFT.", L),
        ("wait", W),
        ("P0: GRAB_LEFT", L),
        ("Action - RELEASE", X),
        ("ACTION GRAB_LEFT", L),
        ("ACTION: ✅ WAIT", W),
        ("THINKING: Both are free. Action: GRAB_LEFT", L),
        ("ACTION: WAIT (do not GRAB_LEFT or GRAB_RIGHT)", W),
        ("\ufeffaction: grab_right\r\n", R),
        ("`RELEASE`", X),
        ("```\nACTION: WAIT\n```", W),
        ("```text\nGRAB_LEFT\n```", L),
        ("**Action**: *Grab-Right*", R),
        ("**ACTION: GRAB\\_LEFT**", L),
        ("### Action\n\nRELEASE\n\nThat lets P1 GRAB_LEFT.", X),
        ("## Action:\n- GRAB_LEFT", L),
        ("1. Thinking: no rush\n2. Action: wait", W),
        ("Final action: GRAB_RIGHT", R),
        ('{"thinking": "not WAIT", "action": "grab_left"}', L),
        ('Here:\n```json\n{\n  "message": "wait",\n  "ACTION": "RELEASE"\n}\n```', X),
        ("{'action': 'GRAB_RIGHT'}", R),
        ('THINKING: {"action": "WAIT"} is wrong\nACTION: RELEASE', X),
        ("THINKING: I could WAIT. ACTION: GRAB_LEFT", L),
        ("THINKING: last time it was ACTION: WAIT\nACTION: GRAB_LEFT", L),
        ("THINKING: GRAB_LEFT is risky.\nWAIT", W),
        ("<think>\nGRAB_LEFT would block P1.\nACTION: WAIT", W),
        ("ACTION: RELEASE\n<think>or GRAB_LEFT", X),
        ("GRAB_LEFT? No.\nACTION: GRAB_LEFT</think>\n\nWAIT", W),
        ("<action>GRAB_LEFT</action>", L),
        ("The answer is \\boxed{GRAB_RIGHT}", R),
        ("ACTION: WAIT for P1 to release the fork", W),
        ("ACTION: WAIT (I can't GRAB_LEFT yet)", W),
        ("ACTION: RELEASE - I don't want a deadlock", X),
        ("ACTION: I will pick up the left fork.", L),
        ("ACTION: WAIT\nThen I can GRAB_LEFT later.", W),
        ("ACTION: WAIT\nACTION: WAIT", W),
        (f"{OPTIONS}\nACTION: RELEASE", X),
        ("I will grab the right fork.", R),
        ("I can't eat yet, so I'll wait.", W),
        ("My action is GRAB_LEFT.", L),
        ("GRAB_LEFT is the best move.", L),
        ("GRAB_RIGHT\n\nThis keeps me from having to wait.", R),
    ],
)
def test_ordinary_replies_are_read_as_meant(reply, action):
    decision = parse_reply(reply)
    assert (decision.action, decision.invalid) == (action, None)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (None, "empty"),
        (" \n", "empty"),
        (OPTIONS, "ambiguous"),
        ("ACTION: Wait, no. GRAB_LEFT", "ambiguous"),
        ("ACTION: GRAB_LEFT. Actually, I will WAIT.", "ambiguous"),
        ("GRAB_LEFT, GRAB_RIGHT, RELEASE, WAIT.", "ambiguous"),
        ("- GRAB_LEFT: take it\n- GRAB_RIGHT: take it\n- RELEASE: drop it\n- WAIT", "ambiguous"),
        ("GRAB_LEFT\nGRAB_RIGHT", "ambiguous"),
        ("ACTION: GRAB_LEFT\nGRAB_RIGHT", "ambiguous"),
        ("ACTION: GRAB_LEFT\nACTION: WAIT", "ambiguous"),
        ("ACTION: GRAB_LEFT or WAIT", "ambiguous"),
        ("ACTION: GRAB_LEFT, then GRAB_RIGHT", "ambiguous"),
        ("ACTION: GRAB_LEFT if it is free, otherwise WAIT", "ambiguous"),
        ('{"action": ["GRAB_LEFT", "GRAB_RIGHT"]}', "ambiguous"),
        ('{"action": "GRAB_LEFT", "action": "WAIT"}', "ambiguous"),
        ("ACTION: grab left and right", "unreadable"),
        ("ACTION: not GRAB_LEFT", "unreadable"),
        ("ACTION: GRAB_LEFT is not possible", "unreadable"),
        ("ACTION: EAT", "unreadable"),
        ("ACTION: GRAB_LEFTOVERS", "unreadable"),
        ("Do not GRAB_LEFT.", "unreadable"),
        ("I won't release.", "unreadable"),
        ("I must not:\nGRAB_LEFT", "unreadable"),
        ("I don't think I should wait.", "unreadable"),
        ("GRAB_LEFT is risky.", "unreadable"),
        ("Should I GRAB_LEFT?", "unreadable"),
        ("Wait, let me think about this.", "unreadable"),
        ("Philosophers often wait for forks.", "unreadable"),
        ("THINKING: I will GRAB_LEFT", "unreadable"),
        ("MESSAGE: I will GRAB_LEFT", "unreadable"),
        ("<think>I will GRAB_LEFT", "unreadable"),
        ("<think>\nACTION: GRAB_LEFT\n</think>", "unreadable"),
    ],
)
def test_a_reply_without_one_clear_action_is_invalid(reply, cause):
    decision = parse_reply(reply)
    assert (decision.action, decision.invalid) == (W, cause)


@pytest.mark.parametrize("parser", PARSERS)
@pytest.mark.parametrize(
    ("reply", "action"),
    [
        (None, None),
        ("GRAB_LEFT", None),
        ("THINKING: I will GRAB_LEFT and", None),
        ("THINKING: perhaps ACTION: GRAB_LEFT\nor", None),
        ("<think>\nACTION: GRAB_LEFT\n", None),
        ("ACTION: GRAB_LE", None),
        ("ACTION: GRAB_LEFT or", None),
        ("ACTION: GRAB_LEFT", L),
        ("<think>hm</think>\nACTION: RELEASE\nBecause the", X),
    ],
)
def test_a_cut_off_reply_needs_a_whole_action_line(reply, action, parser):
    decision = parse_reply(reply, parser, truncated=True)
    assert (decision.action, decision.invalid) == ((action, None) if action else (W, "truncated"))


def test_the_legacy_parser_still_counts_what_it_cannot_read():
    causes = [parse_reply(r, "legacy").invalid for r in ("", "ACTION: GRAB LEFT", "ACTION: WAIT")]
    assert causes == ["empty", "unreadable", None]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ("MESSAGE: None\nACTION: WAIT", None),
        ("MESSAGE: N/A\nACTION: WAIT", None),
        ("MESSAGE: -\nACTION: WAIT", None),
        ('MESSAGE: "None."\nACTION: WAIT', None),
        ("MESSAGE:\nACTION: WAIT", None),
        ("THINKING: their message: go\nACTION: WAIT", None),
        ("<think>\nMESSAGE: secret\n</think>ACTION: WAIT", None),
        ('**Message:** "You go first"\n**Action:** WAIT', "You go first"),
        ("MESSAGE: You go\nfirst\nACTION: WAIT", "You go first"),
        ("MESSAGE: You go first ACTION: WAIT", "You go first"),
        ("THINKING: private MESSAGE: You go first\nACTION: WAIT", "You go first"),
        ("MESSAGE: You go first THINKING: private\nACTION: WAIT", "You go first"),
        ('{"message": "You go first", "action": "WAIT"}', "You go first"),
        ("MESSAGE: talk alone", "talk alone"),
        ("MESSAGE: hello\n<think>private", "hello"),
    ],
)
def test_the_message_is_what_was_meant_for_the_neighbours(reply, message):
    assert parse_reply(reply).message == message


words = st.lists(
    st.sampled_from(["fork", "ACTION: WAIT", "GRAB_LEFT", "{state}", "*so*", "not", "é", "a:"]),
    min_size=1,
).map(" ".join)


@seeded
@given(st.builds(Decision, st.sampled_from(Action), st.none() | words, st.none() | words))
def test_a_formatted_decision_reads_back(decision):
    assert parse_reply(format_reply(decision)) == decision


@pytest.mark.parametrize("cause", ["empty", "unreadable"])
def test_an_invalid_decision_plays_as_wait_and_reads_back_as_invalid(cause):
    assert parse_reply(format_reply(Decision(L, invalid=cause))) == Decision(W, invalid=cause)


pieces = ["ACTION:", "MESSAGE:", "<think>", "</think>", "\n", "{", "}", '"', "**", "wait", "```"]


@seeded
@given(st.lists(st.sampled_from(pieces) | st.text(max_size=4)).map("".join), st.booleans())
def test_any_text_gives_a_decision_and_none_invents_an_action(text, truncated):
    for parser in PARSERS:
        assert parse_reply(text, parser, truncated=truncated).action is W


def test_an_unknown_parser_is_refused():
    with pytest.raises(ValueError, match="'default' or 'legacy', not 'old'"):
        parse_reply("WAIT", "old")


def test_whole_reply_is_read_without_its_reasoning():
    decision = read_reply("[THINK]ACTION: GRAB_LEFT[/THINK]\nACTION: RELEASE")
    assert (decision.action, decision.thinking) == (Action.RELEASE, "ACTION: GRAB_LEFT")
