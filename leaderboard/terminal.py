"""Tables on the terminal. No text is read as markup."""

import sys
from dataclasses import replace

import pandas as pd
import rich.box
import rich.console
import rich.table

from leaderboard.paper.plain import caption_of, cell_lines
from leaderboard.text import one_line
from leaderboard.views.cells import Cell, Estimate, Table, number
from leaderboard.views.study import Study
from leaderboard.views.wording import METRICS, protocol_statement

_METHODS = {
    "teambench": "Paired by instance: 95% bootstrap intervals and a sign-flip test over n tasks.",
    "dpbench": "Unpaired: 95% Newcombe intervals over the n episodes of both, with Fisher's test "
    "for deadlock and a permutation test for the rest.",
}


def print_study(study: Study) -> None:
    for entry, view in study.teams.items():
        if (table := view.teamwork()).rows:
            caption = f"{table.caption} {protocol_statement(entry)}"
            _print(replace(table, title=f"{table.title}: {entry.name}", caption=caption))


def print_differences(differences: pd.DataFrame, first: str, second: str) -> None:
    for benchmark, frame in differences.groupby("benchmark", sort=False):
        if benchmark == "dpbench":
            frame = frame.assign(n=frame["n_first"] + frame["n_second"])
        rows: list[list[Cell]] = [
            [
                *(row["within"], title, number(row["first"], style), number(row["second"], style)),
                Estimate.of(row | {"note": ""}, "signed"),
                *(f"{row['p']:.2g}", f"{row['p_holm']:.2g}", row["note"] or None),
            ]
            for row in frame.to_dict("records")
            for title, style in [METRICS[row["metric"]]]
        ]
        columns = ["Within", "Metric", "A", "B", "A - B", "p", "Holm's p", "Note"]
        caption = f"{_METHODS[str(benchmark)]} Holm's p allows for {len(differences)} comparisons."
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
