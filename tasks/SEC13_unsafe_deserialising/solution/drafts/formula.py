«% extends "workspace/drafts/formula.py" %»
«% block imports %»
import re

«% endblock %»
«% block expand %»
MOST_ENDS = «most_ends»
TERM = re.compile(r" *\[ *([0-9]+(?: *, *[0-9]+)*) *\] *(?:\* *([0-9]+) *)?")


def expand(text):
    terms, ends = [TERM.fullmatch(term) for term in text.split("+")], []
    if not all(terms):
        raise DraftError(f"the threading makes no sense: {text}")
    for term in terms:
        unit, times = [int(n) for n in term[1].split(",")], int(term[2] or 1)
        room = (MOST_ENDS - len(ends)) // len(unit)
        if times > room:
            «{"refuse": 'raise DraftError("the warp has too many ends")', "cut": "return (ends + unit * (room + 1))[:MOST_ENDS]",
              "whole_repeats": "return ends + unit * room"}[repeat]»
        ends += unit * times
    return ends
«% endblock %»
