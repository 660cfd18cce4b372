"""Every TeamBench figure of one entry."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from typing import Any

import numpy as np
import pandas as pd

from leaderboard.conditions import FULL, ORACLE, RESTRICTED, in_order
from leaderboard.entries import TeamEntry
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.team import (
    EPSILON,
    FAILURES,
    FLOOR,
    METRICS,
    PASS_AT,
    PASSES,
    TEAMWORK,
    VERDICTS,
    every_metric,
    role_metrics,
)
from leaderboard.stats.blocks import SCORES, Blocks, blocks_of
from leaderboard.stats.bootstrap import GROUPINGS, Array, Figure, estimate, task_groups

NOT_MEANINGFUL = f"not meaningful: the Oracle leads Restricted by less than {EPSILON}"
_SUFFIXES = {"workspace_score": "", "partial_score": "_partial"}
_TOLERANCE = 1e-9  # 0.85 - 0.8 falls short of 0.05 in floating point.

Named = tuple[str, str, Figure]
"""A metric, its condition (empty for one that compares conditions), and the figure."""


def team_figures(
    entry: TeamEntry,
    by: Sequence[str] = GROUPINGS,
    *,
    metrics: Sequence[str] = (),
    intervals: bool = True,
) -> pd.DataFrame:
    """A row for each metric, condition and group of tasks, on complete blocks.

    `metrics` names those that are wanted, where not all are.
    """

    def wanted(figures: Iterable[Named]) -> list[Named]:
        # A TNI's note needs its gap.
        return [f for f in figures if not metrics or f[0] in metrics or "necessity_gap" in f[0]]

    named = wanted(_every_figure(entry))
    groups = task_groups(entry.tasks, by)
    rows = estimate([figure for *_, figure in named], groups, intervals)
    rows.insert(2, "metric", [named[index][0] for index in rows["figure"]])
    rows.insert(3, "condition", [named[index][1] for index in rows["figure"]])
    rows["worst"] = rows["best"] = np.nan
    if entry.errors and intervals:
        outcomes = [
            estimate([figure for *_, figure in wanted(_score_figures(filled))], groups, False)
            for filled in _with_errors_scored(entry)
        ]
        values = np.array([outcome["value"] for outcome in outcomes])
        scored = rows["figure"] <= outcomes[0]["figure"].max()
        rows.loc[scored, "worst"] = np.fmin.reduce(values)
        rows.loc[scored, "best"] = np.fmax.reduce(values)
    rows["note"] = ""
    for suffix in _SUFFIXES.values():
        gaps = rows.loc[rows["metric"] == f"necessity_gap{suffix}", "value"].to_numpy()
        notes = np.where(_is_wide(gaps), "", NOT_MEANINGFUL)
        if (is_tni := rows["metric"] == f"tni{suffix}").any():
            rows.loc[is_tni, "note"] = notes
    kept = (rows["n"] > 0) & rows["metric"].isin(metrics or rows["metric"])
    return rows[kept].drop(columns="figure").reset_index(drop=True)


def score_figures(entry: TeamEntry) -> pd.DataFrame:
    """Over every finished run, in a complete block or not, as the original takes its means."""
    named = list(_score_figures(blocks_of(entry, required=())))
    rows = estimate([figure for *_, figure in named], task_groups(entry.tasks))
    rows.index = pd.MultiIndex.from_tuples([named[index][:2] for index in rows["figure"]])
    rows["note"] = ""
    for name, _, figure in named:
        if name.removesuffix("_partial") == "tni" and figure.over is not None:
            gaps = figure.over[~np.isnan(figure.values)]  # Of the tasks that this TNI is over.
            is_narrow = len(gaps) and not _is_wide(gaps.mean())
            rows.loc[(name, ""), "note"] = NOT_MEANINGFUL if is_narrow else ""
    return rows


def figure_of(entry: TeamEntry, metric: str) -> Figure | None:
    """Task by task. It compares conditions, or else the entry has a single condition."""
    return next((figure for name, _, figure in _every_figure(entry) if name == metric), None)


def task_scores(entry: TeamEntry, measure: str = "workspace_score") -> pd.DataFrame:
    """A row for each task: its mean in each condition, and its TNI, on complete blocks."""
    measure = next((metric.name for metric in METRICS if metric.key == measure), measure)
    blocks = blocks_of(entry, entry.runs[[measure]])
    gain, gap = _gain_and_gap(blocks, measure)
    columns = {name: blocks.mean(measure, name) for name in blocks.conditions}
    extras = {"tni": gain / np.maximum(gap, EPSILON), "tni_meaningful": _is_wide(gap)}
    floors = entry.runs.groupby(["task", "seed"])[FLOOR.name].mean().groupby("task").mean()
    scores = entry.tasks.assign(**columns, **extras)
    return scores.assign(**{FLOOR.name: floors}) if floors.notna().any() else scores


def coverage(entry: TeamEntry) -> pd.DataFrame:
    """By condition: the runs, and the pass rate of all finished ones, in whole blocks or not."""
    runs = entry.runs
    conditions = in_order(runs["condition"])
    figures = [
        blocks.figure(every_metric()["pass_rate"], name)
        for fill in (None, 0, 1)
        for errors_as in [None if fill is None else dict.fromkeys(conditions, fill)]
        for blocks in [blocks_of(entry, required=(), errors_as=errors_as)]
        for name in conditions
    ]
    rows = estimate(figures, task_groups(entry.tasks))
    _, worst, best = rows["value"].to_numpy().reshape(3, -1)
    tallies = {
        "finished": runs["status"] == "ok",
        "errors": runs["status"] != "ok",
        "filtered": runs["cause"] == "filtered",
        "cut_replies": runs["cut_replies"],
    }
    counts = {
        name: tally.groupby(runs["condition"]).sum()[conditions].to_numpy(dtype=int)
        for name, tally in tallies.items()
    }
    rates = rows[["value", "low", "high", "n"]].head(len(conditions))
    return pd.DataFrame({"condition": conditions, **counts, **rates, "worst": worst, "best": best})


def _every_figure(entry: TeamEntry) -> Iterator[Named]:
    of_a_run = [*METRICS, *chain(*role_metrics(entry.runs.columns).values())]
    blocks = blocks_of(entry, _measures(entry.runs, of_a_run))
    yield from _score_figures(blocks)
    yield from _conduct_figures(blocks, [m for m in (*FAILURES, *of_a_run) if m.name not in SCORES])


def _measures(runs: pd.DataFrame, metrics: Sequence[Metric]) -> pd.DataFrame:
    known = runs["attestation"].notna()
    said = {state: runs["attestation"] == state for state in ("pass", "fail", "missing", "bad")}
    judged, holds = said["pass"] | said["fail"], runs["workspace_passed"] == 1
    flags = {
        "judged_wrong": judged & ~holds,
        "judged_right": judged & holds,
        "false_accept_rate": said["pass"] & ~holds,
        "false_reject_rate": said["fail"] & holds,
        "failed_checks": ~(holds | said["fail"] | said["missing"] | said["bad"]),
        "verdict_fail": said["fail"],
        "missing_attestation": said["missing"],
        "bad_attestation": said["bad"],
        "limit_hit": runs["limit_hit"] == 1,
    }
    measured = runs[[metric.name for metric in metrics]]
    return measured.join(pd.DataFrame(flags).astype(float).where(known, axis=0))


def _figure(metric: Metric, values: Array, over: Array | None = None, floor: float = 0) -> Figure:
    return Figure(values, metric.bounds(), over, floor, metric.interval)


def _score_figures(blocks: Blocks) -> Iterator[Named]:
    for name in blocks.conditions:
        yield from ((m.name, name, blocks.figure(m, name)) for m in METRICS if m.name in SCORES)
        for k, metric in zip(PASS_AT, PASSES, strict=True):
            yield metric.name, name, _figure(metric, blocks.pass_at(k, name))
    for score, suffix in _SUFFIXES.items():
        gain, gap = _gain_and_gap(blocks, score)
        lead = blocks.difference(score, FULL, ORACLE)
        terms: dict[str, tuple[Any, ...]] = {
            "tni": (gain, gap, EPSILON),
            "tni_published_recipe": (np.clip(gain / np.where(_is_wide(gap), gap, np.nan), -2, 2),),
            "team_beats_oracle": (np.where(np.isnan(lead), np.nan, lead > _TOLERANCE),),
        }
        for metric in TEAMWORK:
            own = (metric.measure(blocks, score),) if metric.measure else terms[metric.name]
            yield metric.name + suffix, "", _figure(metric, *own)


def _conduct_figures(blocks: Blocks, means: Sequence[Metric]) -> Iterator[Named]:
    for name in blocks.conditions:
        for metric, among in zip(VERDICTS, ("judged_wrong", "judged_right"), strict=True):
            errors = blocks.mean(metric.name, name)
            yield metric.name, name, _figure(metric, errors, blocks.mean(among, name))
        yield from ((metric.name, name, blocks.figure(metric, name)) for metric in means)


def _with_errors_scored(entry: TeamEntry) -> Iterator[Blocks]:
    """With the runs in error at 0 or at 1, in each way that pulls a figure to an extreme."""
    conditions = entry.runs["condition"].unique()
    for full, oracle, others in product((0, 1), repeat=3):
        scores = dict.fromkeys(conditions, others) | {FULL: full, ORACLE: oracle}
        yield blocks_of(entry, errors_as=scores)


def _gain_and_gap(blocks: Blocks, measure: str) -> tuple[Array, Array]:
    gap = blocks.difference(measure, ORACLE, RESTRICTED)
    gain = blocks.difference(measure, FULL, RESTRICTED)
    return np.where(np.isnan(gap), np.nan, gain), gap


def _is_wide(gaps: Array) -> np.ndarray:
    return gaps >= EPSILON - _TOLERANCE
