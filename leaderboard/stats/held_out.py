"""The gap between held-out and public results. Only these aggregates are ever published."""

import math
from collections.abc import Iterator, Sequence

import pandas as pd

from dpbench.metrics import EpisodeSummary
from leaderboard.conditions import in_order
from leaderboard.entries import Sample, TeamEntry
from leaderboard.reading import Json
from leaderboard.stats.paired import instance_scores, paired_differences, tested
from leaderboard.stats.table import unpaired_differences


def team_gaps(entry: TeamEntry, results: Sequence[Json]) -> Iterator[Json]:
    """Paired by task, since the two sides share no instance."""
    runs = pd.DataFrame([{m.name: m.of(r) for m in tested()} for r in results], dtype=float)
    runs["task"] = [result["config"]["task"] for result in results]
    runs["in"] = [result["condition"] for result in results]
    for condition in in_order(runs["in"]):
        public = instance_scores(entry, condition).groupby("task").mean()
        held_out = runs[runs["in"] == condition].groupby("task")[list(public.columns)].mean()
        yield from (_gap(condition, row) for row in paired_differences(held_out, public, tested()))


def table_gaps(label: str, public: Sample, results: Sequence[Json]) -> Iterator[Json]:
    episodes = [EpisodeSummary(**e) for result in results for e in result["details"]["episodes"]]
    for row in unpaired_differences(Sample(public.setting, episodes), public, test=False):
        if not math.isnan(row["low"]):
            yield _gap(label, row | {"n": row["n_first"] + row["n_second"]})


def _gap(condition: str, row: Json) -> Json:
    return {
        "condition": condition,
        "metric": row["metric"],
        "public": float(row["second"]),
        "held_out": float(row["first"]),
        **{key: float(row[key]) for key in ("value", "low", "high")},
        "n": int(row["n"]),
    }
