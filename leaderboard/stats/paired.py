"""Differences between TeamBench entries or conditions, paired by instance."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from leaderboard.conditions import FULL, SEATS
from leaderboard.entries import Entry, TeamEntry
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.team import METRICS
from leaderboard.reading import Json
from leaderboard.stats.boards import team_boards
from leaderboard.stats.bootstrap import (
    GROUPINGS,
    Figure,
    difference_of,
    estimate,
    ratio,
    ratio_gap,
    task_groups,
    terms_of,
)
from leaderboard.stats.significance import paired_p, paired_ratio_p


def tested() -> list[Metric]:
    return [metric for metric in METRICS if metric.tested]


def instance_scores(entry: TeamEntry, condition: str) -> pd.DataFrame:
    runs = entry.runs
    finished = runs[(runs["condition"] == condition) & (runs["status"] == "ok")]
    return finished.groupby(["task", "seed"])[[metric.name for metric in tested()]].mean()


def paired_differences(
    first: pd.DataFrame, second: pd.DataFrame, metrics: Sequence[Metric], unit: str = "task"
) -> Iterator[Json]:
    """Over the instances that both sides finished. n counts tasks, or the `unit` that is named."""
    for metric in metrics:
        sides = {"first": first[metric.name], "second": second[metric.name]}
        if len(pairs := pd.concat(sides, axis=1).dropna()):
            tasks = pairs.groupby(unit).mean()
            gaps = (tasks["first"] - tasks["second"]).to_numpy()
            found = estimate([difference_of(metric, gaps)], task_groups(tasks)).iloc[0]
            yield {
                "metric": metric.name,
                **{side: tasks[side].mean() for side in ("first", "second")},
                **{key: found[key] for key in ("value", "low", "high", "n")},
                "instances": len(pairs),
                "p": paired_p(gaps),
            }


def figure_difference(first: Figure, second: Figure) -> Json | None:
    """Of two figures over the same list of tasks, on those that both have."""
    both = ~np.isnan(first.values + second.values)
    one, other = (terms_of(figure)[:, both] for figure in (first, second))
    sides = {"first": float(ratio(one.sum(axis=1))), "second": float(ratio(other.sum(axis=1)))}
    if np.isnan(list(sides.values())).any():
        return None
    gap = ratio_gap(one, other, first.bounds[1] - first.bounds[0])
    return sides | gap._asdict() | {"p": paired_ratio_p(one, other)}


def role_effects(entries: Sequence[Entry], by: Sequence[str] = GROUPINGS) -> pd.DataFrame:
    """What putting `model` for `baseline` in one role does to the `full` condition.

    It is the mean over the pairs of teams that differ in that role alone.
    """
    parts = []
    for board in team_boards(entries):
        teams = [entry for entry in board.entries if entry.models and not entry.flags]
        tasks = pd.concat([entry.tasks for entry in board.entries])
        tasks = tasks[~tasks.index.duplicated()]
        for (seat, *_), pairs in _swaps(teams).items():
            gaps = pd.concat(
                [instance_scores(one, FULL) - instance_scores(two, FULL) for one, two in pairs]
            )
            by_task = gaps.groupby(["task", "seed"]).mean().groupby("task").mean()
            by_task = by_task.reindex(tasks.index)
            figures = [difference_of(m, by_task[m.name].to_numpy()) for m in tested()]
            rows = estimate(figures, task_groups(tasks, by))
            names = _titles(*(team.models[seat] for team in pairs[0]))
            metrics = by_task.columns[rows.pop("figure")]
            labels: Json = {"role": seat, **names, "metric": metrics, "pairs": len(pairs)}
            parts.append(rows.assign(suite=board.suite, **labels)[rows["n"] > 0])
    head = ["suite", "role", "model", "baseline", "by", "group", "metric"]
    columns = [*head, "value", "low", "high", "n", "pairs"]
    return pd.concat(parts, ignore_index=True)[columns] if parts else pd.DataFrame(columns=columns)


def _swaps(teams: list[TeamEntry]) -> dict[tuple[str, ...], list[tuple[TeamEntry, TeamEntry]]]:
    swaps: dict[tuple[str, ...], list[tuple[TeamEntry, TeamEntry]]] = {}
    for seat in SEATS:
        ordered = sorted(teams, key=lambda t: (t.models[seat]["title"], t.models[seat]["identity"]))
        for pair in combinations(ordered, 2):
            a, b = ({s: team.models[s]["identity"] for s in SEATS} for team in pair)
            if [s for s in SEATS if a[s] != b[s]] == [seat]:
                swaps.setdefault((seat, a[seat], b[seat]), []).append(pair)
    return swaps


def _titles(model: Json, baseline: Json) -> dict[str, str]:
    is_shared = model["title"] == baseline["title"]
    return {
        key: f"{side['title']} [{side['identity'][:6]}]" if is_shared else side["title"]
        for key, side in (("model", model), ("baseline", baseline))
    }
