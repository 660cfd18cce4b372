"""Errors that have one cause."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from leaderboard.folders.sweeps import numeric_order

T = TypeVar("T")

_PARTICULAR = re.compile(r"\b(?:[0-9a-f]{8}(?:-[0-9a-f]+){4}|(?=\w*\d)\w{12,}|(?<!-)\d{4,})\b")
"""A request's id or a count of tokens. An HTTP status and a model's date tell causes apart."""


def by_cause(failed: Iterable[T], described: Callable[[T], tuple[str, str]]) -> list[list[T]]:
    """`described` gives a name and an error. The most common cause comes first."""
    groups = defaultdict(list)
    for one in sorted(failed, key=lambda one: numeric_order(described(one)[0])):
        groups[_PARTICULAR.sub("", described(one)[1])].append(one)
    return sorted(groups.values(), key=len, reverse=True)
