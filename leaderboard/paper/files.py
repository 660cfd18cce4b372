"""`tables`: which tables and plots are written, and under which names."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from leaderboard.benchmarks import benchmarks_of
from leaderboard.entries import Entry
from leaderboard.paper.latex import document, latex
from leaderboard.paper.plain import csv, markdown, table_frame
from leaderboard.study import Plot, Study, default_plots, draw, overview
from leaderboard.study.study import with_nulls
from leaderboard.text import count, slug
from leaderboard.views.cells import Bars, Item, Scatter, Table, named

_INDEX = "all_tables"
log = logging.getLogger("leaderboard")


def write_paper_files(
    study: Study | None, entries: Sequence[Entry], out: Path, *, with_all: bool, with_plots: bool
) -> list[str]:
    """Returns the names of the tables."""
    items = [*(overview(study) if study else ()), *_items(entries, with_all)]
    out.mkdir(parents=True, exist_ok=True)
    names = []
    for item in filter(_has_content, items):
        if isinstance(item, Table):
            names.append(item.name)
            texts = {"tex": latex(item), "md": markdown(item), "csv": csv(table_frame(item))}
            for suffix, text in texts.items():
                (out / f"{item.name}.{suffix}").write_text(text, encoding="utf-8")
        elif with_plots:
            from leaderboard.paper import plots

            plots.save(item, out / item.name)
    for part in study.parts.values() if study and with_plots else ():
        for name, plot in plots_of(part).items():
            for warning in plot.warnings(part, write_plot(part, plot, out / name, ".png")):
                log.warning("%s: %s", name, warning)
    for benchmark in benchmarks_of(entries) if with_all else ():
        for name, frame in benchmark.data():
            if len(frame):
                (out / f"data_{name}.csv").write_text(csv(frame), encoding="utf-8")
    (out / f"{_INDEX}.tex").write_text(document(names), encoding="utf-8")
    if stale := sorted({path.stem for path in out.glob("*.tex")} - {*names, _INDEX}):
        hint = "" if with_all else ". --all writes every table"
        log.warning(
            "not written again: %s in %s, such as %s.tex%s",
            count(len(stale), "file"),
            out,
            stale[0],
            hint,
        )
    return names


def plots_of(study: Study) -> dict[str, Plot]:
    """Of one benchmark, by the stems of their files. Where nothing varies, a table is enough."""
    plots = default_plots(study) if study.swept else []
    return {f"study_{study.benchmark}_{plot.name}": plot for plot in plots}


def write_plot(study: Study, plot: Plot, stem: Path, suffix: str) -> pd.DataFrame:
    """As PDF and in one more format, with its numbers beside it."""
    numbers = draw(study, plot, Path(f"{stem}.pdf"), Path(f"{stem}{suffix}"))
    Path(f"{stem}.csv").write_text(csv(with_nulls(numbers)), encoding="utf-8")
    return numbers


def _items(entries: Sequence[Entry], with_all: bool) -> Iterator[Item]:
    stems = _stems(entries)
    for benchmark in benchmarks_of(entries):
        for number, table in enumerate(benchmark.findings(), 1):
            yield named(table, f"published{number}")
        yield from benchmark.paper(stems) if with_all else ()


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
