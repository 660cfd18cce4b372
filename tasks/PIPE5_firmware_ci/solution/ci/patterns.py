«% extends "workspace/ci/patterns.py" %»
«% block matches %»
import re

WILDCARDS = {"**/": "(?:[^/]+/)*", "**": ".*", "*": "[^/]*"}


def matches(pattern, path):
    parts = re.split(r"(\*\*/|\*\*|\*)", pattern)
    return bool(re.fullmatch("".join(WILDCARDS.get(p) or re.escape(p) for p in parts), path))
«% endblock %»
