"""Reasoning that a server has left in a reply's text, in the formats of open-weight models."""

import re
from typing import NamedTuple

_TAG = r"(?i:(?:\w{1,12}:)?(?:think|thinking|thought|reasoning))>"
_PAIRS = {
    "tag": (f"<{_TAG}", f"</{_TAG}"),  # DeepSeek, Qwen, GLM, MiniMax, Seed, Gemini
    "magistral": (r"\[THINK\]", r"\[/THINK\]"),
    "gemma": (r"<\|channel>(?:thought)?", r"<channel\|>"),
    "kimi": ("◁think▷", "◁/think▷"),
    "command": (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),
    "open_thinker": (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),
    "apriel": (r"\AHere are my reasoning steps:", r"\[BEGIN FINAL RESPONSE\]"),
    "granite": (r"\AHere is my thought process:", "Here is my response:"),
}
_MARKS = "|".join(f"(?P<{kind}>{opening}|{closing})" for kind, (opening, closing) in _PAIRS.items())
_MARK = re.compile(rf"(?=[<\[◁H])(?:{_MARKS})")  # The look ahead is only for speed.
_FRAME_START = re.compile(r"\s*<\|(?:START_RESPONSE|START_TEXT|begin_of_solution|begin_of_box)\|>")
_FRAME_END = re.compile(
    r"(?:(?:<[|｜][\w▁]{0,16}(?i:end|eo[tms]|return)[\w▁]{0,16}[|｜]>|<(?:eos|end_of_turn|turn\||/s)>"
    r"|\[END FINAL RESPONSE\])\s*)+\Z"
)
_FRAMED = re.compile(r"\s*<(answer|response)>(.*)</\1>\s*", re.S)

# Harmony is gpt-oss's format. A server that skips special tokens leaves only the words between.
_HEADER = re.compile(
    r"(?:<\|(?:end|call|return)\|>\s{0,4})?(?:(?:<\|start\|>|\A|\b(?=assistant))[\w.=: ]{0,80})?"
    r"<\|channel\|>(?P<channel>analysis|commentary|final)"
    r"(?:(?:(?!<\|end)[^\n{]){0,120}?<\|message\|>| to=[^\n{]{1,120})?"
    r"|(?:<\|end\|>)?(?:<\|start\|>)?(?:assistant|\A\s*(?=\w+ to=|(?:analysis|final)[A-Z<*{]))"
    r"(?P<bare>analysis|commentary|final)(?: to=[\w.]{1,80} ?(?:json|code)?)?"
)
_RECIPIENT = re.compile(r"to=([\w.-]+)")


class Block(NamedTuple):
    """Where reasoning lies in a text, with its marks and without."""

    whole: slice
    inside: slice


class Channel(NamedTuple):
    name: str
    recipient: str | None
    text: str


class Split(NamedTuple):
    reasoning: str
    answer: str
    unclosed: str = ""
    """The last of the reasoning, if the text ends inside it."""


def split_reasoning(text: str, masked: str | None = None) -> Split:
    """`masked` is the same text with blanks wherever a mark would only be data."""
    if channels := harmony_channels(text, masked):
        spoken = "final" if any(one.name == "final" for one in channels) else "commentary"
        answer = [one.text for one in channels if (one.name, one.recipient) == (spoken, None)]
        thoughts = [one.text for one in channels if (one.name, one.recipient) != (spoken, None)]
        return Split("\n".join(thoughts).strip(), _unframed("\n".join(answer)).strip())
    blocks = reasoning_blocks(masked or text)
    if not blocks:
        return Split("", _unframed(text))
    starts = [0, *(block.whole.stop for block in blocks)]
    stops = [*(block.whole.start for block in blocks), len(text)]
    answer = [text[start:stop] for start, stop in zip(starts, stops, strict=True)]
    thoughts = [text[block.inside].strip() for block in blocks]
    unclosed = text[blocks[-1].inside] if blocks[-1].inside.stop == len(text) else ""
    return Split("\n".join(thoughts).strip(), _unframed("\n".join(answer)).strip(), unclosed)


def reasoning_blocks(text: str) -> list[Block]:
    blocks: list[Block] = []
    opening: re.Match[str] | None = None
    free, end = 0, len(text.rstrip())
    for mark in _MARK.finditer(text):
        if re.match(_PAIRS[str(mark.lastgroup)][0], mark[0]):
            opening = opening if opening or is_mention(mark) else mark
        elif opening:
            if mark.lastgroup == opening.lastgroup and not _is_quoted(mark):
                inside = slice(opening.end(), mark.start())
                blocks.append(Block(slice(opening.start(), mark.end()), inside))
                opening, free = None, mark.end()
        elif not (is_mention(mark) or _is_english(mark)):
            # Some chat templates write the opening mark themselves. A repeated last one is noise.
            start = mark.start() if blocks and mark.end() == end else free
            blocks.append(Block(slice(start, mark.end()), slice(start, mark.start())))
            free = mark.end()
    if opening and _begins_line(opening) and not _is_english(opening):
        blocks.append(Block(slice(opening.start(), len(text)), slice(opening.end(), len(text))))
    return blocks


def harmony_channels(text: str, masked: str | None = None) -> list[Channel]:
    """Empty for a text in any other format."""
    if not any(word in text for word in ("analysis", "commentary", "final")):
        return []
    headers = [header for header in _HEADER.finditer(masked or text) if not _is_quoted(header)]
    if not headers:
        return []
    stops = [*(header.start() for header in headers[1:]), len(text)]
    channels = [
        Channel(
            header["channel"] or header["bare"],
            to[1] if (to := _RECIPIENT.search(header[0])) else None,
            text[header.end() : stop],
        )
        for header, stop in zip(headers, stops, strict=True)
    ]
    if not (lead := text[: headers[0].start()]).strip():
        return channels
    # The first header may have been in the prompt.
    is_answered = any(one.name == "final" or one.recipient for one in channels)
    return [Channel("analysis" if is_answered else "final", None, lead), *channels]


def is_mention(mark: re.Match[str]) -> bool:
    """Whether the text only speaks of a mark: in quotes, or as a word in a sentence."""
    before, after = _around(mark, 2)
    in_sentence = re.fullmatch(r"\w ", before) and re.match(r" [a-z]|[.,]", after)
    return bool(in_sentence) or _is_quoted(mark)


def _is_quoted(mark: re.Match[str]) -> bool:
    before, after = _around(mark, 1)
    return before == after and before in ("`", '"', "'")


def _begins_line(mark: re.Match[str]) -> bool:
    before, _ = _around(mark, 20)
    return not before.rpartition("\n")[2].strip(" \t\ufeff\0")


def _around(mark: re.Match[str], length: int) -> tuple[str, str]:
    start, end = mark.span()
    return mark.string[max(start - length, 0) : start], mark.string[end : end + length]


def _is_english(mark: re.Match[str]) -> bool:
    """Any model may write such words, so they count only as a pair."""
    return mark[0][0].isalpha()


def _unframed(answer: str) -> str:
    """Without the marks that some models put around an answer, or at the end of their turn."""
    if start := _FRAME_START.match(answer):
        answer = answer[start.end() :]
    if end := _FRAME_END.search(answer, max(len(answer) - 200, 0)):
        answer = answer[: end.start()]
    return framed[2] if (framed := _FRAMED.fullmatch(answer)) else answer
