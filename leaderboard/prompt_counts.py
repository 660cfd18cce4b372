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


def has_stalled(tokens: Sequence[int | None]) -> bool:
    """Whether the counts have grown, and the last is no higher than an earlier one."""
    known = [count for count in tokens[:-1] if count]
    return bool(known and tokens[-1] and known[0] < max(known) >= tokens[-1])


def is_prompt_cut(counts: Sequence[PromptCount]) -> bool:
    """Whether the last count stays or falls, after growth, though much text has been added."""
    if not has_stalled([count.tokens for count in counts]):
        return False
    tokens = counts[-1].tokens or 0
    known = [(c.tokens, c.characters, c.reasoning) for c in counts[:-1] if c.tokens]
    return any(
        tokens == before or tokens < before - reasoning + added / _LONGEST_TOKEN
        for before, characters, reasoning in known
        if (added := counts[-1].characters - characters) >= _THOUSANDS
    )
