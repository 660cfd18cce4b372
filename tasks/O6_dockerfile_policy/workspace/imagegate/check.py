«% block imports %»
«% endblock %»
from typing import NamedTuple

from imagegate.parser import parse


class Finding(NamedTuple):
    line: int
    code: str


«% block check %»
def check(text):
    instructions = parse(text)
    return sorted([*_bases(instructions), *_user(instructions)])


def _bases(instructions):
    for instruction in instructions:
        if instruction.keyword == "FROM" and ":" not in instruction.arguments[0]:
            yield Finding(instruction.line, "BASE")


def _user(instructions):
    if all(instruction.keyword != "USER" for instruction in instructions):
        starts = [instruction for instruction in instructions if instruction.keyword == "FROM"]
        yield Finding(starts[-1].line, "USER")
«% endblock %»
