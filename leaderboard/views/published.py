"""The original TeamBench's figures, to stand beside ours."""

from collections.abc import Mapping
from dataclasses import replace

from leaderboard.conditions import in_order
from leaderboard.entries import TeamEntry
from leaderboard.metrics.team import EPSILON, every_metric
from leaderboard.stats.original import CREDIT
from leaderboard.stats.team import NOT_MEANINGFUL, score_figures
from leaderboard.text import count
from leaderboard.views.cells import Cell, Estimate, Table
from leaderboard.views.wording import condition_title

# What `report` computes from the authors' ablation_summary.json.
FIGURES = {
    "tni_published_recipe": Estimate(0.744, 0.421, 1.042, 37),
    "tni": Estimate(0.093, -0.940, 1.107, 155, note=NOT_MEANINGFUL),
    "team_beats_oracle": Estimate(0.439, 0.363, 0.517, 155, "percent"),
}
_TEAMWORK = ("necessity_gap", "tni", "planning_value", "verification_value")


def beside_published(published: TeamEntry, ours: Mapping[str, TeamEntry]) -> Table:
    """A result file's figures without its rows in error and with them, after any of ours."""
    sides = {**ours, "Published, errors left out" if published.errors else "Published": published}
    if published.errors:
        counted = replace(published, runs=published.runs.assign(status="ok"))
        sides["Published, errors counted"] = counted
    figures = [score_figures(entry).to_dict("index") for entry in sides.values()]
    metrics, conditions = every_metric(), in_order(published.runs["condition"])
    shown = [
        (f"{metrics[name].title}: {condition_title(condition)}", name, name, condition)
        for name in ("partial_score", "pass_rate")
        for condition in conditions
    ]
    shown += [(metrics[name].title, name, f"{name}_partial", "") for name in _TEAMWORK]
    rows: list[list[Cell]] = [
        [title, *cells]
        for title, name, *key in shown
        if any(cells := [Estimate.of(one.get(tuple(key)), metrics[name].style) for one in figures])
    ]
    caption = (
        f"Of {count(len(published.runs), 'published run')}, {published.errors:,} ended in an "
        "error, which the original counts as a score. Means over tasks, in complete blocks or "
        "not, with 95% intervals. The figures that compare conditions are on the partial score, "
        f"paired by instance. TNI divides by at least {EPSILON}, and the original's by 0.01."
    )
    return Table("scores_published", "Scores and errors", caption, ["Figure", *sides], rows)


def published_table(is_public: bool) -> Table:
    caption = (
        f"On the original's tasks, and so not comparable with another suite. {CREDIT}. The "
        "suite's TNI and the intervals are computed from their per-task scores."
    )
    columns = ["Source", *(every_metric()[metric].title for metric in FIGURES)]
    rows: list[list[Cell]] = [["TeamBench ablation (published)", *FIGURES.values()]]
    return Table(
        "published", "Published figures" + ", unranked" * is_public, caption, columns, rows
    )
