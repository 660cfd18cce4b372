"""Reading yes-or-no answers out of a reply. Only these three words ever reach the asker."""

import re
from collections import defaultdict

ANSWERS = ("yes", "no", "unspecified")
UNSPECIFIED = ANSWERS[-1]
_WORD = f"({'|'.join(ANSWERS)})"
_MARKUP = re.compile(r"""[*_`"'\[\]{}|#]|</?\w+>""")
_NUMBER = re.compile(r"[\s(•-]*(?:q(?:uestion)?|a(?:nswer)?)?\s*(\d{1,4})(?:\s*[.):-]+|\s)\s*(.*)")
_NEXT_NUMBER = re.compile(rf"\b{_WORD}[\s,;.]+(?=\d+\s*[.):]\s*{_WORD}\b)")
# "No idea" and "no-show" are no answers, so the word must stand apart from the rest of its line.
_FIRST = re.compile(rf"[\s•-]*{_WORD}\s*(?:$|[.,;:!(\u2013\u2014]|(?<=\s)-)")
_LAST = re.compile(rf"(?:[?:>\u2192\u2013\u2014]|\s-)\s*{_WORD}\W*$")
_BARE = re.compile(rf"(?:answers?\s*:)?(?:[\s,;.•-]*{_WORD}\b)+[\s,;.]*")


def read_answers(text: str, count: int) -> list[str | None]:
    """One for each question. None where the reply gives none, or two that differ."""
    text = _NEXT_NUMBER.sub("\\1\n", _MARKUP.sub(" ", text.casefold()))
    numbered: dict[int, set[str]] = defaultdict(set)
    bare: list[str] = []
    for line in map(str.strip, text.splitlines()):
        if found := _NUMBER.fullmatch(line):
            numbered[int(found[1])].update(_answers_in(found[2]))
        elif _BARE.fullmatch(line):
            bare += re.findall(_WORD, line)
        else:
            bare += _answers_in(line)
    if not any(numbered.values()) and len(bare) == count:
        return list(bare)
    given = (numbered[number] for number in range(1, count + 1))
    return [min(words) if len(words) == 1 else None for words in given]


def _answers_in(line: str) -> set[str]:
    if _BARE.fullmatch(line):
        return set(re.findall(_WORD, line))
    return {found[1] for found in (_FIRST.match(line), _LAST.search(line)) if found}


def numbered(lines: list[str]) -> str:
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))
