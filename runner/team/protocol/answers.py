"""Reading yes-or-no answers out of a reply. Only these three words ever reach the asker."""

import re
from collections import defaultdict
from collections.abc import Sequence

ANSWERS = ("yes", "no", "unspecified")
UNSPECIFIED = ANSWERS[-1]
_WORD = f"({'|'.join(ANSWERS)})"
_OBJECT = re.compile(r"\{[^{}]*\}")
_MARKUP = re.compile(r"""[*_`"'\[\]{}#\u2705\u274c]|</?\w+>""")
# "2 days" and "2.5" begin a remark, and are not the number of a question.
_NUMBER = re.compile(
    r"[\s(•:-]*(q(?:uestion)?|a(?:nswer)?)?\s*(\d{1,4})"
    rf"(?:\s*[.):-]+(?!\d)|(?(1)\s|\s+(?={_WORD}\b)))\s*(?P<rest>.*)"
)
_NEXT_NUMBER = re.compile(rf"\b{_WORD}[\s,;.]+(?=\d+(?:[.)]\s|\s*[.):]\s*{_WORD}\b))")
# "No idea" and "no-show" are no answers, so the word must stand apart from the rest of its line.
_BEFORE = r"(?:[?:>\u2192\u2013\u2014]|\s-|(?:^\d+|\D)\.|\bso\s|\bactually\b,?)\s*"
_AFTER = r"\s*(?:$|[.,;:!(\u2013\u2014]|(?<=\s)(?:-|because\b|since\b))"
_FIRST = re.compile(rf"[\s•:-]*{_WORD}{_AFTER}")
_LAST = re.compile(rf"{_BEFORE}{_WORD}[^\w?]*$")  # A question may end in one of the words.
_HEDGE = re.compile(rf"(?:{_BEFORE}|;\s*){_WORD}(?={_AFTER})")
_BARE = re.compile(rf"(?:answers?\s*:)?(?:[\s,;.•-]*{_WORD}\b)+[\s,;.]*")


def read_answers(text: str, count: int) -> list[str | None]:
    """One for each question. None where the reply gives none, or two that differ."""
    by_number: dict[int, set[str]] = defaultdict(set)
    bare: list[str] = []
    number = None
    for line in _lines(text):
        if found := _NUMBER.fullmatch(line):
            number, line = int(found[2]), found["rest"]
        words = _answers_in(line)
        if number is None:
            bare += words
        elif words:  # A line with no number belongs to the one above it.
            by_number[number].update(words)
    if not by_number and len(bare) == count:
        return list(bare)
    given = (by_number.get(number, set()) for number in _numbers(sorted(by_number), count))
    return [min(words) if len(words) == 1 else None for words in given]


def _lines(text: str) -> list[str]:
    text = _OBJECT.sub(_as_line, text.casefold()).replace("|", " : ")
    text = _NEXT_NUMBER.sub("\\1\n", _MARKUP.sub(" ", text))
    return [line.strip() for line in text.splitlines()]


def _as_line(found: re.Match[str]) -> str:
    """An object such as {"question": 2, "answer": "no"}, whose keys may come in any order."""
    number = re.search(r'"(?:question\w*|q|id|number|n)"\s*:\s*"?(\d+)"?\s*[,}]', found[0])
    answer = re.search(r'"a(?:nswer)?"\s*:\s*"([^"]*)"', found[0])
    return f"\n{number[1]}. {answer[1]}\n" if number and answer else found[0]


def _numbers(answered: list[int], count: int) -> Sequence[int]:
    """The reply's number for each question. It may count from 0, or on from an earlier round."""
    ours = range(1, count + 1)
    if set(answered) <= set(ours) or set(ours) <= set(answered):
        return ours
    is_a_run = answered == list(range(answered[0], answered[0] + count))
    return answered if is_a_run else [-1] * count


def _answers_in(line: str) -> list[str]:
    """More than one for a list of them, and for an answer that is hedged or taken back."""
    if _BARE.fullmatch(line):
        return re.findall(_WORD, line)
    if first := _FIRST.match(line):
        return list(dict.fromkeys([first[1], *_HEDGE.findall(line)]))
    return _LAST.findall(line)


def numbered(lines: list[str]) -> str:
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))
