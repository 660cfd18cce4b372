def to_exclude(tied, history, lots):
    """Which of the lowest candidates goes. `history` has each stage's totals, the first first."""
«% block tie %»
    return min(tied)
«% endblock %»
