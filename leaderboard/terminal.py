"""Tables on the terminal. No text is read as markup."""

import sys
from collections.abc import Sequence
from typing import Any

import pandas as pd
import rich.box
import rich.console
import rich.table

from leaderboard.benchmarks import benchmark_named
from leaderboard.benchmarks.base import Benchmark
from leaderboard.entries import Entry
from leaderboard.paper.plain import caption_of, cell_lines
from leaderboard.text import count, one_line
from leaderboard.views.cells import Cell, Estimate, Table, number


def print_findings(benchmarks: Sequence[Benchmark[Any]]) -> None:
    for table in (table for benchmark in benchmarks for table in benchmark.findings()):
        if table.rows:
            _print(table)


def print_differences(
    differences: pd.DataFrame, entries: Sequence[Entry], first: str, second: str
) -> None:
    for name, frame in differences.groupby("benchmark", sort=False):
        benchmark = benchmark_named(str(name), entries)
        if "n_first" in frame and frame["n_first"].notna().all():
            frame = frame.assign(n=frame["n_first"] + frame["n_second"])
        rows: list[list[Cell]] = [
            [
                *(row["within"], metric.title),
                *(number(row[side], metric.style) for side in ("first", "second")),
                Estimate.of(row | {"note": ""}, "signed"),
                *(f"{row['p']:.2g}", f"{row['p_holm']:.2g}", row["note"] or None),
            ]
            for row in frame.to_dict("records")
            for metric in [benchmark.metrics[row["metric"]]]
        ]
        columns = ["Within", "Metric", "A", "B", "A - B", "p", "Holm's p", "Note"]
        comparisons = count(len(differences), "comparison")
        caption = f"{benchmark.method} Holm's p allows for {comparisons}."
        title = f"A is {first}, and B is {second}"
        _print(Table("", title, caption, columns, rows).without_empty_columns())


def _print(table: Table) -> None:
    width = None if sys.stdout.isatty() else 200
    console = rich.console.Console(width=width, markup=False, emoji=False, highlight=False)
    drawn = rich.table.Table(box=rich.box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in table.columns:
        drawn.add_column(one_line(heading), overflow="fold")
    for row in table.rows:
        drawn.add_row(*(" ".join(cell_lines(cell, table.usual_n)) for cell in row))
    console.print(one_line(table.title), style="bold")
    console.print(drawn)
    console.print(caption_of(table), style="dim", end="\n\n", soft_wrap=True)
