import re
from typing import NamedTuple

PATTERN = re.compile(r"(\d+)\.(\d+)\.(\d+)(?:-rc(\d+))?")


class Version(NamedTuple):
    release: tuple
    candidate: str | None


def parse(text):
    match = PATTERN.fullmatch(text)
    if not match:
        raise ValueError(f"{text!r} is not a version such as 1.4.0 or 2.0.0-rc1")
«% block parse %»
    return Version(match.groups()[:3], match[4])
«% endblock %»


def is_before(one, other):
«% block before %»
    return parse(one).release < parse(other).release
«% endblock %»
