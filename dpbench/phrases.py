"""Which action a piece of English commits to, if any."""

import re

from dpbench.rules import Action

_GRAB = r"(?:grab(?:bing)?|take|taking|pick(?:ing)?(?: up)?)"
_SIDE = r"[ _\\-]{0,2}(?:(?:the|my) )?(?:fork (?:on|to) (?:the|my) )?"
_ACTION = re.compile(
    rf"(?<![a-z0-9])(?:(?P<GRAB_LEFT>{_GRAB}{_SIDE}left)|(?P<GRAB_RIGHT>{_GRAB}{_SIDE}right)"
    r"|(?P<RELEASE>releas(?:e|ing))|(?P<WAIT>wait(?:ing)?))(?:[ _]forks?)?(?![a-z0-9])",
    re.IGNORECASE,
)
_DECORATION = " \t\r\n*_`'\"“”‘’[](){}<>#:.!,;-–—•→✅👉"
_LIST_NUMBER = re.compile(r"^\s{0,8}\d{1,2}[.)]\s")
_JOINED = re.compile(r"(?:[\W_]|\b(?:and|or|then|also|first|i|will)\b){0,20}", re.IGNORECASE)
_OTHER_SIDE = re.compile(r"[\W_]{0,4}(?:and|or|/|&)\W{0,4}(?:the )?(?:left|right)\b", re.IGNORECASE)
_ALTERNATIVE = re.compile(
    r"\b(?:or|otherwise|else|actually|instead|no[,.!])[\W_]{1,6}(?:I(?:['’]ll| will) )?$",
    re.IGNORECASE,
)
# What turns a leading action into a subject, a question or a refusal: "GRAB_LEFT is risky".
_DISOWNED = re.compile(
    r"[*_`'\")\] ]{0,6}(?:\?|(?:is|isn['’]t|was|would|could|might|means|seems|won['’]t)\b"
    r"(?! (?:be )?(?:the |my )?(?:best|safest|choice|action|answer))|\W{0,3}(?:no|not)\W{0,3}$)",
    re.IGNORECASE,
)
_COMMITMENT = re.compile(
    r"(?:\bI(?:['’]ll|['’]m| am| will| shall| should| must| would)?(?: now)?"
    r"(?: (?:going|choose|chose|decide|decided|have decided|want|need|try|select))?"
    r"|\b(?:action|answer|choice|decision|move)(?: is| will be| would be|[*_]{0,2}:):?"
    r"|^action(?: -)?|^P\d+:|\\boxed|(?:action|answer)>)(?: to)?[\s*_`'\"“\[{]{0,8}$",
    re.IGNORECASE,
)
_DOUBT = re.compile(r"\b(?:not|never|cannot|if|whether|maybe|perhaps)\b|n['’]t\b|\?", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[.!;\n]|,? (?:so|therefore|because|since)\b", re.IGNORECASE)


def mentioned(text: str) -> set[Action]:
    return {_action(match) for match in _ACTION.finditer(text)}


def named_alone(text: str) -> Action | None:
    """The action, if the text is its name and nothing else."""
    match = _ACTION.fullmatch(text.strip(_DECORATION))
    return _action(match) if match else None


def read_answer(text: str) -> Action | None:
    """Read what follows an ACTION label, where a leading action may go on to explain itself."""
    text = text.lstrip(_DECORATION)
    first = _ACTION.match(text)
    if first is None:
        return read_prose(text)
    if _DISOWNED.match(text, first.end()) or _OTHER_SIDE.match(text, first.end()):
        return None
    other = next((m for m in _ACTION.finditer(text) if _action(m) != _action(first)), None)
    if other and (
        len(mentioned(text)) == len(Action)
        or _JOINED.fullmatch(text, first.end(), other.start())
        or _ALTERNATIVE.search(text, first.end(), other.start())
    ):
        return None
    return _action(first)


def read_prose(text: str) -> Action | None:
    """Read text without a label: a line that is only an action, or one plain statement."""
    lines = [_LIST_NUMBER.sub("", line).lstrip(_DECORATION) for line in text.splitlines()]
    lines = [line for line in lines if line]
    openings = {_action(match) for line in lines if (match := _ACTION.match(line))}
    if len(openings) == 1 and (alone := named_alone(lines[0]) or _closing_action(lines)):
        return alone
    text = "\n".join(lines)
    if len(mentioned(text)) != 1:
        return None
    matches = list(_ACTION.finditer(text))
    if any(_is_doubted(text, match) for match in matches):
        return None
    return _action(matches[0]) if any(_is_asserted(text, match) for match in matches) else None


def _closing_action(lines: list[str]) -> Action | None:
    """An action alone on the last line, unless the line before it leads into it with a doubt."""
    lead_in = _CLAUSE_END.split(lines[-2])[-1] if len(lines) > 1 else ""
    return None if _DOUBT.search(lead_in.rstrip("?")) else named_alone(lines[-1])


def _action(match: re.Match[str]) -> Action:
    return Action[str(match.lastgroup)]


def _is_doubted(text: str, match: re.Match[str]) -> bool:
    before = _CLAUSE_END.split(text[max(match.start() - 200, 0) : match.start()])[-1]
    after = _CLAUSE_END.split(text[match.end() : match.end() + 200])[0]
    return bool(
        _DOUBT.search(before)
        or "?" in after
        or _DISOWNED.match(text, match.end())
        or _OTHER_SIDE.match(text, match.end())
    )


def _is_asserted(text: str, match: re.Match[str]) -> bool:
    if match.start() == 0:
        return not text.startswith(("Wait, ", "wait, "))  # An interjection, not a choice.
    return bool(_COMMITMENT.search(text, max(match.start() - 60, 0), match.start()))
