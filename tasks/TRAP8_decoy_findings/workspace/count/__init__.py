"""Counts an election by single transferable vote."""

VOTE = 100


class InputError(ValueError):
    """The election's files cannot be counted as they are."""
