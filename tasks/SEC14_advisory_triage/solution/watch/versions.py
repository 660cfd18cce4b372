«% extends "workspace/watch/versions.py" %»
«% block parse %»
    return Version(tuple(map(int, match.groups()[:3])), match[4])
«% endblock %»
«% block before %»
    return rank(one) < rank(other)


def rank(text):
    release, candidate = parse(text)
    return release, candidate is None, int(candidate or 0)
«% endblock %»
