"""Charts as PDF and PNG."""

import math
import textwrap
import warnings
from pathlib import Path
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from leaderboard.conditions import CONDITIONS, FULL
from leaderboard.text import one_line
from leaderboard.views.cells import Bar, Bars, Estimate, Label, Scatter, TaskMap, number

Chart = Bars | Scatter | TaskMap

_INK, _FAINT = "#1c2330", "#5d6675"
_COLOURS = dict(
    zip(CONDITIONS, ("#8e6bbf", "#d9a441", "#58b5a6", "#7fb2e5", "#4f83e3"), strict=True)
)
_COLOURS["published"] = "#c9b79c"
_GREY = "#a9b0bc"
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # A name with two dollar signs is no formula.
    "text.usetex": False,
    "font.size": 8,
    "axes.titlesize": 8.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": _GREY,
    "axes.axisbelow": True,
    "grid.color": "#e6e9ee",
    "pdf.fonttype": 42,
}


def save(chart: Chart, stem: Path) -> None:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        if isinstance(chart, Bars):
            figure = _bars(chart)
        else:
            figure = _scatter(chart) if isinstance(chart, Scatter) else _task_map(chart)
        figure.suptitle(_wrapped(chart.title, 90), fontsize=10, fontweight="bold")
        if not isinstance(chart, TaskMap):
            width = int(figure.get_figwidth() * 18)
            figure.supxlabel(_wrapped(chart.caption, width, 4), fontsize=6.5, color=_FAINT)
        figure.savefig(f"{stem}.png", dpi=min(200, 30000 / figure.get_figheight()))
        figure.set_layout_engine("none")
        figure.savefig(f"{stem}.pdf", metadata={"CreationDate": None})


def _bars(chart: Bars) -> Figure:
    columns = min(len(chart.panels), 2)
    rows = math.ceil(len(chart.panels) / columns)
    height = 0.75 + 0.26 * max(len(bars) for _, bars in chart.panels)
    figure = Figure((1.5 + 3.7 * columns, 0.6 + rows * height), layout="constrained")
    for place, (label, bars) in enumerate(chart.panels, 1):
        _panel(figure.add_subplot(rows, columns, place), label, bars, chart.top)
    return figure


def _panel(axes: Axes, label: Label, bars: list[Bar], top: float) -> None:
    estimates = [bar.estimate for bar in bars]
    places = range(len(bars))
    colours = [_COLOURS.get(bar.tone, _GREY) for bar in bars]
    axes.barh(places, [e.value for e in estimates], 0.68, color=colours)
    axes.hlines(places, [e.low for e in estimates], [e.high for e in estimates], _INK, lw=0.9)
    axes.set_yticks(places, [_wrapped(bar.label, 36) for bar in bars])
    values = axes.secondary_yaxis("right")
    texts = [f"{e.text}  {f'n={e.n}' if e.n else e.interval}" for e in estimates]
    values.set_ticks(places, texts, color=_FAINT, fontsize=7)
    values.spines["right"].set_visible(False)
    for side in (axes, values):
        side.tick_params(axis="y", length=0)
    axes.set(xlim=(0, top), ylim=(len(bars) - 0.4, -0.6), xticks=np.linspace(0, top, 5))
    if estimates[0].style == "percent":
        axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:.0%}"))
    axes.set_title(_wrapped(str(label), 40), loc="left")
    axes.grid(axis="x")


def _scatter(chart: Scatter) -> Figure:
    figure = Figure((7.2, max(3.6, 1 + 0.24 * len(chart.points))), layout="constrained")
    axes = figure.add_subplot()
    for place, (label, cost, score) in enumerate(chart.points, 1):
        name = f"{place}  {_wrapped(str(label), 48, 3)}"
        axes.errorbar(cost.value, score.value, _arms(score), _arms(cost), color=_GREY, lw=0.9)
        axes.plot(cost.value, score.value, "o", color=_COLOURS[FULL], ms=11, label=name, zorder=3)
        point = cost.value, score.value
        axes.annotate(str(place), point, color="white", ha="center", va="center_baseline", size=7)
    style = chart.points[0][2].style
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"${value:g}"))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: number(value, style)))
    axes.set(xlabel=chart.axes[0], ylabel=chart.axes[1])
    axes.grid()
    key = {"handlelength": 0, "markerscale": 0, "frameon": False, "fontsize": 7}
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), **key)
    return figure


def _task_map(chart: TaskMap) -> Figure:
    tasks = [task for own in chart.tasks.values() for task in own]
    columns = min(3, math.ceil(len(tasks) / 55))
    each = math.ceil(len(tasks) / columns)
    figure = Figure((1.2 + 2.8 * columns, 1.6 + 0.135 * each), layout="constrained")
    colours = mpl.colormaps["Blues"].with_extremes(bad="#f3d9d4")
    for column in range(columns):
        names, scores = zip(*tasks[column * each : (column + 1) * each], strict=True)
        axes = figure.add_subplot(1, columns, column + 1)
        cells = axes.pcolormesh(np.array(scores), cmap=colours, vmin=0, vmax=1, ec="white", lw=0.4)
        axes.set_yticks(np.arange(len(names)) + 0.5, [_wrapped(n, 32, 1) for n in names], size=6)
        titles = [_wrapped(name, 20, 1) for name in chart.conditions]
        axes.set_xticks(np.arange(len(titles)) + 0.5, titles, rotation=90, size=7)
        axes.set_ylim(each, 0)
        axes.tick_params(length=0, labeltop=True, labelbottom=False)
        axes.spines[:].set_visible(False)
    key = "Mean workspace score (pink: no complete block)"
    figure.colorbar(cells, ax=figure.axes, location="bottom", shrink=0.5, pad=0.01, label=key)
    return figure


def _arms(estimate: Estimate) -> list[list[float]] | None:
    if not estimate.has_interval:
        return None
    return [[max(0, estimate.value - estimate.low)], [max(0, estimate.high - estimate.value)]]


def _wrapped(text: str, width: int, lines: int = 2) -> str:
    """What is too long loses its middle, since the end may say that an agent is scripted."""
    text, room = one_line(text), width * lines - 10 * (lines - 1)
    if len(text) > room:
        text = f"{text[: room // 2 - 1]}…{text[-room // 2 :]}"
    return textwrap.fill(text, width + 1)
