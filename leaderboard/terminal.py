"""Tables on the terminal. No text is read as markup."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any

import rich.box
import rich.console
import rich.table

from leaderboard.benchmarks.base import Benchmark
from leaderboard.paper.plain import caption_of, cell_lines
from leaderboard.text import one_line
from leaderboard.views.cells import Table


def print_findings(benchmarks: Sequence[Benchmark[Any]]) -> None:
    print_tables(table for benchmark in benchmarks for table in benchmark.findings())


def print_tables(tables: Iterable[Table]) -> None:
    for table in (table for table in tables if table.rows):
        _print(table)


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
