from dataclasses import dataclass


@dataclass(frozen=True)
class Format:
    target: int
    periods: int
    period_ms: int


FORMATS = {
    "pool": Format(target=5, periods=1, period_ms=180_000),
    "knockout": Format(target=15, periods=3, period_ms=180_000),
    "veterans": Format(target=10, periods=2, period_ms=180_000),
}
