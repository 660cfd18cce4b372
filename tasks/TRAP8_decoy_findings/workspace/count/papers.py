"""The papers as they were returned."""

import re
from dataclasses import dataclass

from count import InputError

HEAD = re.compile(r"(G\d+) (\d{1,2}/\d{1,2}/\d{4})")
MARK = re.compile(r"(\w+)=([1-9]\d?)")


@dataclass(frozen=True)
class Paper:
    grazier: str
    returned: str
    marks: dict[str, int]


def _paper(words, candidates):
    if not (head := HEAD.fullmatch(" ".join(words[:2]))):
        raise InputError("it must start with a grazier's number and a date")
    marks = {}
    for word in words[2:]:
        mark = MARK.fullmatch(word)
        if not mark or mark[1] not in candidates or mark[1] in marks:
            raise InputError(f"cannot read {word!r}")
        marks[mark[1]] = int(mark[2])
    return Paper(*head.groups(), marks)


def parse(text, candidates):
    papers = []
    for number, line in enumerate(text.splitlines(), 1):
        if words := line.partition("#")[0].split():
            try:
                papers.append(_paper(words, candidates))
            except InputError as error:
                raise InputError(f"line {number}: {error}") from error
    return papers


«% block latest %»
def latest(papers):
    """One paper a grazier."""
    kept = {}
    for paper in papers:
        if paper.returned >= kept.get(paper.grazier, paper).returned:
            kept[paper.grazier] = paper
    return list(kept.values())
«% endblock %»
