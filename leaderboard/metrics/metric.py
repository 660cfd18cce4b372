"""What a metric is."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, Self

from leaderboard.metrics.intervals import Mean, Range, student, wilson

Style = Literal["percent", "points", "score", "signed", "number", "usd"]
AMOUNT: Range = (0, math.inf)
ANY: Range = (-math.inf, math.inf)
_STORED = ("name", "title", "better", "interval", "style", "headline", "tested", "key")


@dataclass(frozen=True)
class Metric:
    """docs/extending.md explains each field."""

    name: str
    title: str
    _: KW_ONLY
    range: Range | Callable[[Any], Range] = (0, 1)
    better: Literal["higher", "lower"] | None = "higher"
    interval: Literal["auto", "wilson", "t", "bootstrap"] = "auto"
    style: Style = "score"
    headline: bool = True
    tested: bool = True
    key: str = ""
    by_role: bool = False
    is_conditional: bool = False
    measure: Callable[..., Any] | None = None

    def __post_init__(self) -> None:
        is_bounded = callable(self.range) or all(map(math.isfinite, self.range))
        if self.interval == "wilson" and not is_bounded:
            raise ValueError(f"{self.name} needs a finite range for Wilson's interval")
        if self.interval == "auto":
            object.__setattr__(self, "interval", "wilson" if is_bounded else "t")
        object.__setattr__(self, "key", self.key or self.name)

    @property
    def sign(self) -> int:
        return -1 if self.better == "lower" else 1

    def bounds(self, rules: object = None) -> Range:
        return self.range(rules) if callable(self.range) else self.range

    def of(self, result: Mapping[str, Any]) -> float | None:
        """Its value in a stored result, or None where the run lacks what it needs."""
        stored = result["metrics"]
        try:
            derive = self.measure if self.key not in stored else None
            value = derive(result) if derive else stored[self.key]
        except KeyError:
            return None
        return float(value) if value is not None and math.isfinite(value) else None

    def mean(self, sample: Sequence[float], rules: object = None) -> Mean:
        return (wilson if self.interval == "wilson" else student)(sample, self.bounds(rules))

    def to_json(self) -> dict[str, Any]:
        ends = [end if math.isfinite(end) else None for end in self.bounds()]
        return {field: getattr(self, field) for field in _STORED} | {"range": ends}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        low, high = (ANY[side] if end is None else end for side, end in enumerate(stored["range"]))
        if low >= high:
            raise ValueError(f"the range of {stored['name']} is empty")
        return cls(**{field: stored[field] for field in _STORED}, range=(low, high))


def declared_in(result: Mapping[str, Any]) -> list[Metric]:
    """The metrics that a run's benchmark stored with it. Without those, each of its numbers."""
    if stored := result["provenance"].get("metrics"):
        return list(map(Metric.from_json, stored))
    return [
        Metric(name, name, range=ANY, better=None)
        for name, value in result["metrics"].items()
        if isinstance(value, int | float) and not name.startswith(("total_", "cut_replies"))
    ]


COST = Metric(
    "cost_usd",
    "Cost a run",
    range=AMOUNT,
    better="lower",
    style="usd",
    headline=False,
    tested=False,
    key="total_cost_usd",
)
