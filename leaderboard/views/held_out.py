"""The aggregates of a held-out run, from the verifier's record."""

from collections.abc import Mapping

from leaderboard.entries import Entry, TeamEntry
from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json
from leaderboard.views.cells import Cell, Estimate, Table, number
from leaderboard.views.wording import condition_title


def held_out_gap(record: Json, metric: str, condition: str) -> Estimate | None:
    rows = record.get("held_out", {}).get("gaps", [])
    found = (row for row in rows if (row["metric"], row["condition"]) == (metric, condition))
    return Estimate.of(next(found, None), "signed")


def held_out_table(entry: Entry, metrics: Mapping[str, Metric]) -> Table:
    rows: list[list[Cell]] = [
        [
            (condition_title if entry.benchmark == TeamEntry.benchmark else str)(row["condition"]),
            metric.title,
            *(number(row[side], metric.style) for side in ("public", "held_out")),
            Estimate.of(row, "signed"),
        ]
        for row in entry.record.get("held_out", {}).get("gaps", [])
        if (metric := metrics.get(row["metric"]))
    ]
    caption = (
        "The maintainers ran this model on secret seeds. The gap is the held-out figure minus "
        "the public one, with its 95% interval."
    )
    columns = ["Condition", "Figure", "Public", "Held out", "Gap"]
    return Table("held_out", "On held-out seeds", caption, columns, rows)
