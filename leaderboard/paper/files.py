"""`tables`: which tables and plots are written, and under which names."""

from collections.abc import Sequence
from pathlib import Path

from leaderboard.benchmarks import benchmarks_of
from leaderboard.entries import Entry
from leaderboard.paper import plots
from leaderboard.paper.latex import document, latex
from leaderboard.paper.plain import csv, markdown, table_frame
from leaderboard.text import slug
from leaderboard.views.cells import Bars, Item, Scatter, Table


def write_paper_files(entries: Sequence[Entry], out: Path, *, with_plots: bool = True) -> list[str]:
    """Returns the names of the tables."""
    benchmarks = benchmarks_of(entries)
    out.mkdir(parents=True, exist_ok=True)
    stems = _stems(entries)
    names = []
    for item in filter(_has_content, (item for one in benchmarks for item in one.paper(stems))):
        if isinstance(item, Table):
            names.append(item.name)
            texts = {"tex": latex(item), "md": markdown(item), "csv": csv(table_frame(item))}
            for suffix, text in texts.items():
                (out / f"{item.name}.{suffix}").write_text(text, encoding="utf-8")
        elif with_plots:
            plots.save(item, out / item.name)
    for name, frame in (data for benchmark in benchmarks for data in benchmark.data()):
        if len(frame):
            (out / f"data_{name}.csv").write_text(csv(frame), encoding="utf-8")
    (out / "all_tables.tex").write_text(document(names), encoding="utf-8")
    return names


def _stems(entries: Sequence[Entry]) -> dict[Entry, str]:
    """An entry's plain name where that is its own, so that a paper's \\input outlasts a rerun."""
    plain = {entry: slug(entry.name).replace(".", "-") for entry in entries}
    keys = [(entry.benchmark, stem.lower()) for entry, stem in plain.items()]
    return {
        entry: stem if keys.count(key) == 1 else f"{stem}_{entry.digest[:8]}"
        for (entry, stem), key in zip(plain.items(), keys, strict=True)
    }


def _has_content(item: Item) -> bool:
    if isinstance(item, Table):
        return bool(item.rows)
    if isinstance(item, Scatter):
        return bool(item.points)
    return bool(item.panels if isinstance(item, Bars) else item.tasks)
