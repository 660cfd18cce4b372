"""What the text of a turn in a conversation means: its prose, and the calls that count."""

import re
from collections.abc import Collection
from itertools import dropwhile, takewhile
from typing import NamedTuple

from dpbench.reasoning import (
    Channel,
    harmony_channels,
    is_mention,
    reasoning_blocks,
    split_reasoning,
)
from runner.models.base import Request, ToolCall
from runner.models.replies.calls import mended_call
from runner.models.replies.written import Written, as_written, written_calls

_RESULT = re.compile(
    r"<\|?(?:tool|function)_(?:result|response|output)s?(?: [^<>\n]{1,200})?\|?>"
    r"|<\|observation\|>|\[TOOL_RESULTS\]|<｜tool▁outputs?▁begin｜>"
)
_BLANK = "\0"


class Answer(NamedTuple):
    prose: str
    calls: list[ToolCall]
    echo: str
    """What goes back to the model as its own words."""


def read_answer(text: str, request: Request, has_calls: bool) -> Answer:
    """`has_calls` says that the server has found calls of its own in this reply."""
    offered = [tool["name"] for tool in request.tools]
    masked = without_calls(text)
    if channels := harmony_channels(text, masked):
        # gpt-oss's chat template refuses a history that holds these marks.
        text = _from_channels(channels, offered) or split_reasoning(text, masked).answer
        masked = without_calls(text)
    end = _invention(text, masked, request, has_calls)
    if end is not None:
        text = text[:end].rstrip()
    answer = split_reasoning(text, masked[: len(text)]).answer
    found = [one for one in written_calls(answer, offered) if _stands_alone(answer, one)]
    if offered and (has_calls or not _were_missed(answer, found, offered)):
        found = []
    prose = _without(answer, found) if found else answer
    return Answer(prose, [call for one in found for call in one.calls], text)


def without_calls(text: str) -> str:
    """The text with each readable call blanked: a mark in a call's arguments is only data."""
    return _blanked(text, [one.span for one in written_calls(text) if one.calls[0]["name"]])


def _blanked(text: str, spans: list[slice]) -> str:
    pieces, done = [], 0
    for span in spans:
        pieces += [text[done : span.start], _BLANK * (span.stop - span.start)]
        done = span.stop
    return "".join([*pieces, text[done:]])


def _from_channels(channels: list[Channel], offered: Collection[str]) -> str:
    """The first calls, if any. A turn ends at a call, so whatever follows them is invented."""

    def is_call(channel: Channel) -> bool:
        return channel.recipient not in (None, "assistant", "user")

    made = takewhile(is_call, dropwhile(lambda channel: not is_call(channel), channels))
    calls = (mended_call(one.recipient or "", one.text, offered) for one in made)
    return "\n".join(map(as_written, calls))


def _invention(text: str, masked: str, request: Request, has_calls: bool) -> int | None:
    """Where the model begins to write a tool's result itself."""
    marks = [mark for mark in _RESULT.finditer(masked) if not is_mention(mark)]
    if not marks:
        return None
    # A closing mark with no opening one may belong to the invented turns, unless it is the first.
    blocks = reasoning_blocks(masked)
    said = _blanked(text, [whole for whole, inside in blocks if whole.start < max(inside.start, 1)])
    calls = (one.span.start for one in written_calls(said))
    first_call = 0 if has_calls else next(calls, len(text))
    told = "".join(str(message.get("content")) for message in request.messages)
    for mark in marks:
        if said[mark.start()] == _BLANK:
            continue
        is_quote = text[mark.end() : mark.end() + 200].partition("</")[0].strip() in told
        if mark.start() >= first_call or not (is_quote or request.tools):
            return mark.start()
    return None


def _stands_alone(text: str, written: Written) -> bool:
    """Bare JSON inside a sentence is only shown."""
    before = text[text.rfind("\n", 0, written.span.start) + 1 : written.span.start]
    return written.is_marked or not before.strip()


def _were_missed(text: str, found: list[Written], offered: Collection[str]) -> bool:
    """Whether these are calls that the server's parser let through, and not examples."""
    if not any(call["name"] in offered for one in found for call in one.calls):
        return False
    is_fenced = text.count("```", 0, found[0].span.start) % 2
    return not _without(text, found) or (all(one.is_marked for one in found) and not is_fenced)


def _without(text: str, found: list[Written]) -> str:
    starts = [0, *(one.span.stop for one in found)]
    stops = [*(one.span.start for one in found), len(text)]
    return "\n".join(text[start:stop] for start, stop in zip(starts, stops, strict=True)).strip()
