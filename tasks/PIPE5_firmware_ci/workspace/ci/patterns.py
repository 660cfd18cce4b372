«% block matches %»
from fnmatch import fnmatchcase


def matches(pattern, path):
    return fnmatchcase(path, pattern)
«% endblock %»


def matches_any(patterns, path):
    return any(matches(pattern, path) for pattern in patterns)
