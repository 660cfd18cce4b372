"""Yardsticks that are computed and not sampled: the best possible play, and random play.

Both walk the graph of every table that can arise, so they exist only for small tables.
"""

from dpbench.exact.graph import why_not_exact
from dpbench.exact.optimum import best_plan
from dpbench.exact.yardsticks import yardsticks

__all__ = ["best_plan", "why_not_exact", "yardsticks"]
