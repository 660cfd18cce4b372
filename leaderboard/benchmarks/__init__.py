"""Each benchmark as one object. A name that is not built in is read from its own data."""

from collections.abc import Sequence
from typing import Any

from leaderboard.benchmarks.base import Benchmark
from leaderboard.benchmarks.custom import CustomBenchmark
from leaderboard.benchmarks.table import DPBench
from leaderboard.benchmarks.team import TeamBench
from leaderboard.entries import Entry

_BUILT_IN: dict[str, type[Benchmark[Any]]] = {kind.name: kind for kind in (TeamBench, DPBench)}


def benchmark_named(name: str, entries: Sequence[Entry] = ()) -> Benchmark[Any]:
    own: list[Any] = [entry for entry in entries if entry.benchmark == name]
    return _BUILT_IN[name](own) if name in _BUILT_IN else CustomBenchmark(name, own)


def benchmarks_of(
    entries: Sequence[Entry], *also: str, is_public: bool = True
) -> list[Benchmark[Any]]:
    """The built-in ones, with entries or not, and then any other that is named."""
    others = sorted({*also, *(entry.benchmark for entry in entries)} - _BUILT_IN.keys())
    found = [benchmark_named(name, entries) for name in (*_BUILT_IN, *others)]
    for benchmark in found:
        benchmark.is_public = is_public
    return found
