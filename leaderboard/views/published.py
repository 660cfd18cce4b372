"""The headline figures of the original TeamBench, to stand beside ours."""

from leaderboard.metrics.team import every_metric
from leaderboard.stats.original import CREDIT
from leaderboard.stats.team import NOT_MEANINGFUL
from leaderboard.views.cells import Cell, Estimate, Table

# What `report` computes from the authors' ablation_summary.json.
FIGURES = {
    "tni_published_recipe": Estimate(0.744, 0.421, 1.042, 37),
    "tni": Estimate(0.093, -0.940, 1.107, 155, note=NOT_MEANINGFUL),
    "team_beats_oracle": Estimate(0.439, 0.363, 0.517, 155, "percent"),
}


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
