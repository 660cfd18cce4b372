"""Tries the behaviour that each review comment is about."""

import loft


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except (TypeError, ValueError):
        return "raises"


def observe(yards, tied, lost):
    return {
        "names": dir(loft),
        "velocity": loft.velocity(yards, 7001),
        "tied": loft.ranking(tied),
        "kind": type(loft.ranking([])).__name__,
        "lost": attempt(loft.ranking, lost),
        "ring": attempt(loft.parse_ring, "GB  24 N1"),
        "plain": [loft.parse_ring("GB 24 N1"), (getattr(loft, "total_yards", None) or loft.distance)(2, 5)],
    }
