"""Telling from a conversation's token counts that a server has silently cut its prompt."""

from collections.abc import Sequence
from typing import NamedTuple

_THOUSANDS = 2000
_LONGEST_TOKEN = 16


class PromptCount(NamedTuple):
    """One prompt of a conversation. Its characters and reasoning are totals since the start."""

    tokens: int | None
    """As the server counted them, cached ones included."""
    characters: int
    """Other than reasoning."""
    reasoning: int = 0
    """The most tokens of earlier reasoning that it holds. A server may drop those at any time."""


def is_prompt_cut(counts: Sequence[PromptCount]) -> bool:
    """Whether the last count stays or falls, after growth, though much text has been added."""
    known = [(c.tokens, c.characters, c.reasoning) for c in counts[:-1] if c.tokens]
    if not known or not (tokens := counts[-1].tokens):
        return False
    most = max(before for before, _, _ in known)
    if most == known[0][0] or tokens > most:
        return False
    return any(
        tokens == before or tokens < before - reasoning + added / _LONGEST_TOKEN
        for before, characters, reasoning in known
        if (added := counts[-1].characters - characters) >= _THOUSANDS
    )
