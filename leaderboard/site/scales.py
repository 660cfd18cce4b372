"""Axes for the site's scatter plots."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from leaderboard.views.cells import Estimate

_SMALLEST = 1e-9


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    is_log: bool
    ticks: dict[float, str]

    def at(self, value: float) -> float:
        """From 0 to 1 along the axis."""
        if self.is_log:
            return math.log(max(value, self.low) / self.low) / math.log(self.high / self.low)
        return value / self.high


def axis(estimates: Sequence[Estimate]) -> Axis:
    """Prices that differ more than twentyfold get a logarithmic axis."""
    style = estimates[0].style
    least = min(e.value for e in estimates)
    most = max(e.high if e.has_interval else e.value for e in estimates)
    most = most if most > _SMALLEST else 1
    is_log = style == "usd" and least > _SMALLEST and most > 20 * least
    if is_log:
        powers = range(math.floor(math.log10(least)), math.ceil(math.log10(most)) + 1)
        ticks = [10.0**power for power in powers]
    else:
        unit = 10.0 ** math.floor(math.log10(most / 5))
        step = next(unit * size for size in (1, 2, 5, 10) if unit * size * 5 >= most)
        ticks = [step * n for n in range(math.ceil(most / step - _SMALLEST) + 1)]
    form = {"usd": "${:.3g}", "percent": "{:.0%}"}.get(style, "{:.3g}")
    return Axis(ticks[0], ticks[-1], is_log, {tick: form.format(tick) for tick in ticks})
