import json

import pytest

from leaderboard.checking import SCHEMA
from leaderboard.flags import FLAGS
from leaderboard.folders import flags_of
from tests.leaderboard.synthetic import Team, model

FULL = "the context window of alpha is full (HTTP {}: {})"


def reply(turn=1, role="executor", phase=1, **fields):
    position = {"phase": phase, "role": role, "turn": turn}
    usual = {"text": "ok", "finish_reason": "stop", "tokens_in": 100 * turn, "tokens_out": 5}
    return {"format_version": 1, "position": position} | usual | fields


def refusal(turn, status, words):
    position = {"phase": 1, "role": "executor", "turn": turn, "event": "context_full"}
    return {"format_version": 1, "position": position, "error": FULL.format(status, words)}


def conversation(*counts, added=3000, **fields):
    for turn, tokens in enumerate(counts, 1):
        yield (said := reply(turn, tokens_in=tokens, **fields))
        yield {"format_version": 1, "position": said["position"], "result": {"text": "x" * added}}


def flags(entries, roles="alpha", condition="full"):
    return flags_of(Team(roles).add(0, condition).result, entries)


@pytest.mark.parametrize(
    ("entries", "found"),
    [
        ([reply(), reply(2, finish_reason="tool_calls"), reply(3, finish_reason=None)], []),
        ([reply(finish_reason="length", text=None)], ["cut_reply"]),
        ([reply(finish_reason="content_filter")], ["filtered"]),
        ([reply(finish_reason="abort")], ["bad_ending"]),
        ([reply(text="", tokens_out=0)], ["empty_reply"]),
        ([reply(text="")], []),
        ([reply(text=None, tokens_out=0, tool_calls=[{"arguments": "{}"}])], []),
        (conversation(3000, 4096, 4096), ["prompt_cut"]),
        (conversation(3000, 4000, 2050, 3000), ["prompt_cut"]),
        (conversation(3000, 4000, 5000), []),
        (conversation(100, 100, 100), []),
        (conversation(None, None, None), []),
        (conversation(3000, 4096, 4096, added=10, text="<think>" + "x" * 3000 + "</think>"), []),
        (conversation(3000, 9000, 5000, tokens_reasoning=5000), []),
        ([*conversation(3000, 4000), reply(phase=2, tokens_in=3000)], []),
        ([reply(model_id="tiny-1"), reply(2, model_id="tiny-2")], ["model_changed"]),
        ([reply(model_id="tiny-1"), reply(2, model_id="tiny-1-2025-01-01")], []),
        ([reply(model_id="tiny-1"), reply(role="planner", phase=2, model_id="tiny-2")], []),
    ],
)
def test_a_scored_fault_is_flagged_and_ordinary_play_is_not(entries, found):
    assert flags(list(entries)) == found


@pytest.mark.parametrize(
    ("turn", "status", "words", "is_flagged"),
    [
        (2, 400, "This model's maximum context length is 8192 tokens", False),
        (2, 400, "prompt is too long: 201000 tokens > 200000 maximum", False),
        (2, 400, "the request exceeds the available context size", False),
        (1, 400, "This model's maximum context length is 8192 tokens", True),
        (2, 400, "Context size has been exceeded.", True),
        (2, 413, "Request Entity Too Large", True),
        (2, 413, "Request too large on tokens per minute. code: rate_limit_exceeded", True),
        (2, 400, '{"code": "tool_use_failed", "failed_generation": "context_size = 3"}', True),
    ],
)
def test_only_a_window_that_really_filled_may_be_scored(turn, status, words, is_flagged):
    assert flags([refusal(turn, status, words)]) == ["false_context_full"] * is_flagged


@pytest.mark.parametrize(
    ("asked", "answered", "is_flagged"),
    [
        (model("xai/grok-4-1-fast-reasoning"), "grok-4.3", True),
        (model("grok-4-1-fast-reasoning"), "grok-4.3", True),
        (model("xai/grok-4-1-fast-reasoning", served_as="grok-4.3"), "grok-4.3", False),
        (model("openai/gpt-5.2"), "gpt-5.2-2025-12-11", False),
        (model("openai/tiny", base_url="http://localhost/v1"), "weights.gguf", False),
    ],
)
def test_another_model_under_a_providers_name_is_flagged(asked, answered, is_flagged):
    entries = [reply(role="oracle", model_id=answered)]
    assert flags(entries, asked, "oracle") == ["other_model"] * is_flagged


def test_an_adapter_may_stay_silent_and_shorten_its_conversation():
    adapter = model(None, kind="python", target="mine:Adapter")
    assert (
        flags([*conversation(3000, 4000, 2000), reply(4, text="", tokens_out=None)], adapter) == []
    )


def test_a_resumed_run_is_judged_on_its_format_1_entries_alone():
    later = reply(2, finish_reason="length", format_version=2)
    assert flags([reply(), later]) == []
    assert flags([reply(finish_reason="length"), reply(2, format_version=2)]) == ["cut_reply"]


def test_a_journal_is_read_no_further_than_it_can_matter():
    journal = iter([reply(format_version=2), reply(2, format_version=2)])
    assert flags(journal, model("mock", kind="scripted")) == []
    assert flags_of(Team().add(0, met=None).result, journal) == []
    assert flags(journal) == []
    assert len(list(journal)) == 1


def test_an_episode_that_is_not_in_the_result_flags_nothing():
    result = {"status": "ok", "config": {"model": model("alpha")}, "details": {"episodes": [{}]}}
    for episode, found in enumerate((["cut_reply"], [])):
        assert (
            flags_of(result, [reply(finish_reason="length", position={"episode": episode})])
            == found
        )


def test_the_schema_knows_every_flag():
    assert json.loads(SCHEMA.read_text())["definitions"]["flags"]["items"]["enum"] == list(FLAGS)
