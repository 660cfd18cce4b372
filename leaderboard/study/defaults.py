"""What to show of a study when nobody says: a few plots, and one table."""

from leaderboard.metrics.metric import Metric
from leaderboard.study.keys import family
from leaderboard.study.plots import Plot
from leaderboard.study.study import Study, changed_tasks, records
from leaderboard.views.cells import Cell, Estimate, Table

_MOST_AXES, _MOST_SERIES, _MOST_PANELS = 2, 8, 12


def default_plots(study: Study) -> list[Plot]:
    """For each benchmark, its leading metrics against the numbers that were swept, or a name."""
    plots = []
    for name, part in study.parts.items():
        where = {"benchmark": name} if len(study.parts) > 1 else {}
        for metric in _leading(part):
            keys = [key for key in part.swept if key not in part.spanned(metric)]
            numbers = [key for key in keys if part.is_numeric(key) and _is_crossed(part, key)]
            numbers.sort(key=lambda key: -len(part.values(key)))
            names = sorted(keys, key=lambda key: (not _is_crossed(part, key), key != "condition"))
            for x in numbers[:_MOST_AXES] or names[:1] or ["model"]:
                rest = [key for key in keys if key != x]
                by = [key for key in rest if len(part.values(key)) <= _MOST_SERIES][:1]
                facet = [key for key in rest if key not in by]
                fixed: dict[str, object] = {}
                # Too many panels: show one value of the last keys. The title says which.
                while (
                    len({tuple(map(s.keys.get, facet)) for s in part.where(fixed).settings})
                    > _MOST_PANELS
                ):
                    key = facet.pop()
                    fixed[key] = part.where(fixed).values(key)[0]
                plot = Plot(x, metric.name, tuple(by), tuple(facet), where | fixed, _over(part))
                if plot.numbers(part)["n"].any():
                    plots.append(plot)
    return plots


def overview(study: Study) -> list[Table]:
    """A table for each benchmark: a row for each setting, and its headline metrics."""
    return [_table(name, part) for name, part in study.parts.items()]


def _table(name: str, study: Study) -> Table:
    keys = list(dict.fromkeys(["model", "condition", *study.swept]))
    analysis, over = study.analysis, _over(study)
    cells = study.cells(keys, over)
    rows: list[list[Cell]] = [list(map(study.shown, keys, cell)) for cell in cells]
    stored = {key for _, run in study.rows for key, v in run.values.items() if v is not None}
    metrics = [m for m in study.declared[name].values() if m.headline and m.name in stored]
    for metric in metrics:
        for row, figure in zip(rows, records(study.summary(metric.name, keys, over)), strict=True):
            row.append(Estimate.of(figure, metric.style))
    across = [key for key in keys if family(key) != "condition"]
    for metric in filter(analysis.spans_conditions, _leading(study)):
        metrics.append(metric)
        found = records(study.summary(metric.name, across, over))
        figures = {tuple(figure[key] for key in across): figure for figure in found}
        for row, [first, *_] in zip(rows, cells.values(), strict=True):
            is_its = first.get("condition") == analysis.team
            figure = figures[tuple(map(first.get, across))]
            row.append(Estimate.of(figure, metric.style) if is_its else None)
    for row, own in zip(rows, cells.values(), strict=True):
        errors = sum(not run.is_ok for _, run in own)
        row += [len(own) - errors, errors or None]
    columns = [*keys, *(metric.title for metric in metrics), "Runs", "In error"]
    caption = f"Means with 95% intervals. n counts {analysis.unit}."
    caption += " A task changed between runs, and its versions are pooled." * bool(over)
    return Table(
        f"study_{name}", f"Results: {name}", caption, columns, rows
    ).without_empty_columns()


def _is_crossed(study: Study, key: str) -> bool:
    """Whether it varies anywhere with the other keys held. If not, a line would be one point."""
    rest = [other for other in study.swept if other != key]
    points = {(tuple(map(one.keys.get, rest)), one.keys.get(key)) for one in study.settings}
    return len({held for held, _ in points}) < len(points)


def _leading(study: Study) -> list[Metric]:
    """The first two headline metrics, and the first that spans conditions if it can be had."""
    declared, analysis = study.declared[study.benchmark].values(), study.analysis
    spanning = [m for m in declared if analysis.spans_conditions(m)][:1]
    headlines = [m for m in declared if m.headline and m.name not in analysis.unplotted]
    own = headlines[:2] or [*declared][:1]
    return own + [metric for metric in spanning if analysis.has(metric, study.rows)]


def _over(study: Study) -> tuple[str, ...]:
    """A report must open even where a task changed between runs. It says that it pooled them."""
    return ("instance",) if changed_tasks(study.rows) else ()
