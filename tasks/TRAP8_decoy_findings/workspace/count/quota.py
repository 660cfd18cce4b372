from count import VOTE


def quota(valid, seats):
    """The votes that elect a candidate, given the number of valid papers."""
«% block quota %»
    return valid // seats * VOTE
«% endblock %»
