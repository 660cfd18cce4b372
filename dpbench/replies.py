"""From a model's reply to a decision, and back."""

import json
import re
from dataclasses import dataclass, field, replace

from dpbench import phrases
from dpbench.reasoning import split_reasoning
from dpbench.rules import Action

PARSERS = ("default", "legacy")


@dataclass(frozen=True, slots=True)
class Decision:
    """One agent's answer to one turn.

    `invalid` is why a reply gave no action: "empty", "truncated", "ambiguous" or "unreadable".
    Such a decision plays as WAIT.
    """

    action: Action
    message: str | None = None
    thinking: str | None = None
    invalid: str | None = None
    tokens_in: int | None = None
    tokens_out: int | None = None
    latency_ms: float | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.action, Action):
            raise ValueError(f"action must be an Action, not {self.action!r}")
        if self.invalid:
            object.__setattr__(self, "action", Action.WAIT)


def parse_reply(text: str | None, parser: str = "default", *, truncated: bool = False) -> Decision:
    """Read a reply. One that was cut off counts only if it has a whole ACTION line."""
    require_parser(parser)
    if not text or text.isspace():
        return Decision(Action.WAIT, invalid="truncated" if truncated else "empty")
    if parser == "default":
        return _parse(text, truncated)
    if truncated and (decision := _parse(text, truncated)).invalid:
        return decision
    return _parse_legacy(text)


def read_reply(text: str | None, parser: str = "default") -> Decision:
    """A model's whole reply. The legacy parser sees its reasoning too, as the original does."""
    if parser == "legacy" or not text:
        return parse_reply(text, parser)
    decision = parse_reply(without_reasoning(text), parser)
    return replace(decision, thinking=decision.thinking or split_reasoning(text).reasoning or None)


def without_reasoning(text: str) -> str:
    """What `parse_reply` should read of a reply that may hold reasoning, in any model's format."""
    _, answer, unclosed = split_reasoning(text)
    if _LABEL.match(unclosed.rstrip().rpartition("\n")[2]):
        # Whether these last lines are an answer depends on how the reply ended.
        return f"{answer}\n<think>{unclosed}".lstrip()
    # In a reply that was cut off, only a line break shows that the last line is whole.
    is_whole = answer and not answer.endswith("\n") and (unclosed or text.endswith("\n"))
    return f"{answer}\n" if is_whole else answer


def format_reply(decision: Decision) -> str:
    """Write a decision as a reply, with its thinking and its message on one line each."""
    if decision.invalid == "empty":
        return ""
    fields = {
        "THINKING": decision.thinking,
        "MESSAGE": decision.message,
        "ACTION": "none" if decision.invalid else decision.action.name,
    }
    return "\n".join(f"{label}: {_one_line(text)}" for label, text in fields.items() if text)


def require_parser(parser: str, known: tuple[str, ...] = PARSERS) -> None:
    if parser not in known:
        raise ValueError(f"parser must be {' or '.join(map(repr, known))}, not {parser!r}")


_TAG = r"(?:think|thinking|thought|reasoning)>"
_OPENING_TAG = re.compile(rf"^[ \t]{{0,8}}<{_TAG}", re.IGNORECASE | re.MULTILINE)
_CLOSING_TAG = re.compile(rf"</{_TAG}", re.IGNORECASE)
# The marks after the colon close the label's own emphasis, as in **ACTION:**.
_COLON = r"[*_`]{0,3} ?[:：=](?:[*_`]{1,3}(?!\S))?"
_LABEL = re.compile(
    r"[\s>#*_`•-]{0,12}(?:\d[.)] [*_]{0,2})?(?:(?:my|final|chosen) ){0,2}"
    rf"(thinking|reasoning|thought|message|action)(?: to (?:\w+ )?neighbou?rs)?"
    rf"(?:{_COLON}|[*_\s]{{0,4}}$)",
    re.IGNORECASE,
)
_INLINE_LABEL = re.compile(
    rf"(?<![\w*])[*_]{{0,2}}(THINKING|MESSAGE|ACTION|(?<=[.!?] )(?i:message|action)){_COLON}"
)
_QUOTED_ACTION = re.compile(r"""["']action["']\s{0,4}:\s{0,4}["']([^"'\n]{1,80})["']""", re.I)
_NO_MESSAGE = frozenset({"", "none", "n/a", "-", "no message", "null"})


@dataclass
class _Fields:
    """The sections of a reply. A label may come more than once."""

    unlabelled: list[str] = field(default_factory=list)
    thinking: list[str] = field(default_factory=list)
    message: list[str] = field(default_factory=list)
    action: list[str] = field(default_factory=list)

    def add(self, label: str, text: str) -> None:
        label = label.lower()
        getattr(self, "thinking" if label in ("reasoning", "thought") else label).append(text)


def _parse(text: str, truncated: bool) -> Decision:
    reasoning, answer = _split_reasoning(text.lstrip("\ufeff"), truncated)
    if truncated:
        answer = _without_cut_line(answer)
    fields = _split_fields(answer)
    as_json = None if fields.action else _json_fields(answer)
    fields = as_json or (fields if truncated else _with_inline_labels(answer, fields))
    if fields.action:
        action = _labelled_action(fields.action)
    else:
        action = None if truncated else _unlabelled_action(fields, answer)
    invalid = None
    if action is None:
        named = phrases.mentioned("\n".join(fields.action or fields.unlabelled))
        invalid = "truncated" if truncated else "ambiguous" if len(named) > 1 else "unreadable"
    thinking = "\n".join(fields.thinking).strip() or reasoning.strip() or None
    message = _clean_message(fields.message[-1]) if fields.message else None
    return Decision(action or Action.WAIT, message, thinking, invalid)


def _split_reasoning(text: str, truncated: bool) -> tuple[str, str]:
    """Part what is inside <think> tags from the answer outside them."""
    *blocks, last = _CLOSING_TAG.split(text)
    inside, outside = [], []
    for block in blocks:
        # Some chat templates write the opening tag themselves, so it may be missing.
        *before, thought = _OPENING_TAG.split(block, maxsplit=1)
        outside += before
        inside.append(thought)
    answer, *unclosed = _OPENING_TAG.split(last, maxsplit=1)
    outside.append(answer)
    if unclosed:
        # A reply that ended by itself, on labelled lines, only forgot to close the tag.
        lines = unclosed[0].rstrip().split("\n")
        end = len(lines)
        while not truncated and end > 1 and _LABEL.match(lines[end - 1]):
            end -= 1
        inside += lines[:end]
        outside += lines[end:]
    return "\n".join(inside), "\n".join(outside)


def _without_cut_line(text: str) -> str:
    whole, _, last = text.rpartition("\n")
    label = _LABEL.match(last)
    is_whole = label and label[1].lower() == "action" and phrases.named_alone(last[label.end() :])
    return text if is_whole else whole


def _split_fields(text: str) -> _Fields:
    """Cut the text at the labels that begin a line."""
    sections: list[tuple[str, list[str]]] = [("unlabelled", [])]
    for line in text.splitlines():
        if label := _LABEL.match(line):
            sections.append((label[1], [line[label.end() :]]))
        elif not line.startswith("```") or " " in line or phrases.named_alone(line):
            sections[-1][1].append(line)
    fields = _Fields()
    for name, lines in sections:
        fields.add(name, "\n".join(lines))
    return fields


def _with_inline_labels(text: str, found: _Fields) -> _Fields:
    """Look inside the lines for labels that begin none: run on, or quoted as in broken JSON."""

    def on_its_own_line(label: re.Match[str]) -> str:
        return label[0] if getattr(found, label[1].lower()) else f"\n{label[1]}:"

    parted = _INLINE_LABEL.sub(on_its_own_line, text)
    fields = found if parted == text else _split_fields(parted)
    fields.action = fields.action or _QUOTED_ACTION.findall(text)
    return fields


def _json_fields(text: str) -> _Fields | None:
    try:
        pairs = json.loads(text[text.index("{") : text.rindex("}") + 1], object_pairs_hook=list)
    except (ValueError, RecursionError):
        return None
    fields = _Fields()
    for key, content in pairs:
        if content is not None and (label := _LABEL.fullmatch(key)):
            fields.add(label[1], str(content))
    return fields if fields.action or fields.message else None


def _labelled_action(sections: list[str]) -> Action | None:
    """The action on which all ACTION sections agree, apart from echoes of the reply format."""
    readings = set()
    for section in sections:
        line, _, below = section.partition("\n")
        if line.strip(" \t*_`"):
            answer, action = line, phrases.read_answer(line)
            if action and phrases.named_alone(below.partition("\n")[0]) not in (None, action):
                action = None
        else:
            answer, action = below, phrases.read_prose(below)
        if action or 0 < len(phrases.mentioned(answer)) < len(Action):
            readings.add(action)
    return readings.pop() if len(readings) == 1 else None


def _unlabelled_action(fields: _Fields, answer: str) -> Action | None:
    """Without an ACTION label, read what stands outside the thinking and the message."""
    text = "\n".join(fields.unlabelled)
    last_line = answer.rstrip().rpartition("\n")[2]
    if (fields.thinking or fields.message) and phrases.named_alone(last_line):
        text += f"\n{last_line}"
    return phrases.read_prose(text)


def _clean_message(section: str) -> str | None:
    first, *more = section.strip().partition("\n\n")[0].split("\n")
    message = _one_line(" ".join([first, *(m for m in more if not phrases.named_alone(m))]))
    if message[:1] == message[-1:] == '"' and message.count('"') == 2:
        message = message[1:-1].strip()
    return None if message.strip("\"'`*_[]().").lower() in _NO_MESSAGE else message


def _one_line(text: str) -> str:
    return " ".join(text.split())


_LEGACY_SPELLINGS = {
    Action.GRAB_LEFT: "GRAB_?LEFT",
    Action.GRAB_RIGHT: "GRAB_?RIGHT",
    Action.RELEASE: "RELEASE",
    Action.WAIT: "WAIT",
}


def _parse_legacy(text: str) -> Decision:
    """Read as dpbench 0.1.0 does: the first word after any "action:", else the whole reply."""
    upper = text.upper()
    word = re.search(r"(?<=ACTION:)\s*\w+", upper)
    searched = word[0] if word else upper
    found = [action for action, name in _LEGACY_SPELLINGS.items() if re.search(name, searched)]
    message = _legacy_section(text, "MESSAGE:", "\n|ACTION:")
    if message is not None and message.lower() in ("", "none", "n/a", "-"):
        message = None
    thinking = _legacy_section(text, "THINKING:", "\nMESSAGE:|\nACTION:")
    if not found:
        return Decision(Action.WAIT, message, thinking, invalid="unreadable")
    return Decision(found[0], message, thinking)


def _legacy_section(text: str, label: str, end: str) -> str | None:
    """What follows the label, up to `end`. Its first character is taken whatever it is."""
    _, *after = re.split(label, text, maxsplit=1, flags=re.IGNORECASE)
    if not after or not (rest := after[0].lstrip()):
        return None
    return (rest[0] + re.split(end, rest[1:], maxsplit=1, flags=re.IGNORECASE)[0]).strip()
