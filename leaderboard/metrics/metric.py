"""What a metric is."""

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

Style = Literal["percent", "points", "score", "signed", "number", "usd"]
Range = tuple[float, float]
AMOUNT: Range = (0, math.inf)


@dataclass(frozen=True)
class Metric:
    name: str
    title: str
    _: KW_ONLY
    range: Range | Callable[[Any], Range] = (0, 1)
    """At the table, it may be a function of the rules."""
    better: Literal["higher", "lower"] | None = "higher"
    style: Style = "score"
    headline: bool = True
    """Whether it has a column in a sweep's summary, in MLflow's view and in a ranking."""
    key: str = ""
    """Its name in a run's `metrics`, where that is not `name`."""
    measure: Callable[..., float | None] | None = None
    """Computes it from a stored result or, at the table, from an episode's summary."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.name)

    def of(self, result: Mapping[str, Any]) -> float | None:
        """Its value in one run, or None for a run that lacks it."""
        value = result["metrics"].get(self.key)
        return None if value is None else float(value)
