"""Lines for a number and bars for a name, at the size of a paper's column."""

import math
import textwrap
import warnings
from collections.abc import Callable, Sequence
from itertools import cycle, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib as mpl
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter

from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json
from leaderboard.study.study import Study, records
from leaderboard.text import one_line

# Okabe and Ito's colours, which most colour-blind readers tell apart. Markers do so in grey.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")
_MARKERS = "osD^vPX<"
_HATCHES = ("", "////", "....", "xxxx")
_INK, _FAINT = "#1c2330", "#5d6675"
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # A name with two dollar signs is no formula.
    "text.usetex": False,
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.linewidth": 0.6,
    "grid.color": "#e6e9ee",
    "pdf.fonttype": 42,
    "svg.hashsalt": "coordbench",
}
_NO_DATE: Json = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}}


class Layout(NamedTuple):
    x: str
    y: str
    by: Sequence[str]
    facet: Sequence[str]
    title: str
    caption: str


def save(study: Study, numbers: pd.DataFrame, layout: Layout, files: Sequence[Path]) -> None:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = _figure(study, records(numbers), layout)
        for file in files:
            file.parent.mkdir(parents=True, exist_ok=True)
            metadata = _NO_DATE.get(file.suffix.lower())
            figure.savefig(file, dpi=200, metadata=metadata, bbox_inches="tight", pad_inches=0.05)


def _figure(study: Study, rows: list[Json], layout: Layout) -> Figure:
    panels = _grouped(study, rows, layout.facet, study.named)
    series = _grouped(study, rows, layout.by, study.shown)
    values, is_line = study.values(layout.x), study.is_numeric(layout.x)
    places = _places(values) if is_line else {value: n for n, value in enumerate(values)}
    labels = [_wrapped(study.shown(layout.x, value), 22) for value in values]
    bars = 0 if is_line else len(values) * (len(series) + 0.6)
    width = min(max(3.4 if len(panels) == 1 else 2.3, 0.16 * bars), 24)
    across = min(len(panels), max(1, int(7.2 / width)))
    across = math.ceil(len(panels) / math.ceil(len(panels) / across))
    down = math.ceil(len(panels) / across)
    room = width * 14 / len(values)  # In characters, for each label.
    if not is_line and max(len(word) for label in labels for word in label.split() or [""]) <= room:
        labels = [textwrap.fill(label, int(room)) for label in labels]
    is_tilted = not is_line and max(len(x) for label in labels for x in label.split("\n")) > room
    size = 0.5 + width * across, 0.7 + (2.0 + 0.5 * is_tilted) * down
    figure, metric = Figure(size, layout="constrained"), study.metric(layout.y)
    x_label = one_line(layout.x) + " (log scale)" * (is_line and _is_log(values))
    handles: dict[str, Any] = {}
    exact: dict[str, Any] = {}
    for index, (title, own) in enumerate(panels.items()):
        axes = figure.add_subplot(down, across, index + 1, sharey=next(iter(figure.axes), None))
        for number, (name, members) in enumerate(series.items()):
            points = [row for row in members if row in own]
            points.sort(key=lambda row: places[row[layout.x]])
            shift = (number - (len(series) - 1) / 2) / len(series)
            handle = (_line if is_line else _bars)(
                axes, points, layout.x, places, number, shift, len(series)
            )
            handles.setdefault(name, handle)
        tilt: Json = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"} if is_tilted else {}
        ticks = _apart(list(places.values())) if is_line else range(len(values))
        axes.set_xticks([places[values[n]] for n in ticks], [labels[n] for n in ticks], **tilt)
        ends = min(places.values()), max(places.values())
        margin = (0.08 * (ends[1] - ends[0]) or 1) if is_line else 0.6
        axes.set_xlim(ends[0] - margin, ends[1] + margin)
        exact |= _yardsticks(axes, own, layout.x, places, 0.6 * margin if is_line else 0.5)
        axes.set_title(_wrapped(title, int(width * 15)))
        axes.set_xlabel(x_label if index >= len(panels) - across else "")
        axes.set_ylabel("" if index % across else _wrapped(metric.title, 32))
        axes.tick_params(labelleft=not index % across, width=0.6)
        axes.grid(axis="y")
    _scale(figure.axes[0], metric, rows, is_line)
    handles = handles if layout.by else {}
    if handles := handles | {f"{name} (exact)": line for name, line in exact.items()}:
        names = [_wrapped(name, 30) for name in handles]
        key: Json = {
            "title": _wrapped(", ".join(layout.by), 30),
            "frameon": False,
            "alignment": "left",
        }
        place: Json = {"loc": "center left", "bbox_to_anchor": (1, 0.55)}
        figure.legend(handles.values(), names, **key, **place)
    figure.suptitle(_wrapped(layout.title, int(size[0] * 15), 3), fontsize=8)
    figure.supxlabel(_wrapped(layout.caption, int(size[0] * 20), 5), fontsize=6, color=_FAINT)
    return figure


def _grouped(
    study: Study, rows: list[Json], keys: Sequence[str], name: Callable[[str, Any], str]
) -> dict[str, list[Json]]:
    order = {key: study.values(key) for key in keys}
    groups: dict[tuple[Any, ...], list[Json]] = {}
    for row in sorted(rows, key=lambda row: [order[key].index(row[key]) for key in keys]):
        groups.setdefault(tuple(row[key] for key in keys), []).append(row)
    return {", ".join(map(name, keys, cell)): own for cell, own in groups.items()}


def _is_log(values: Sequence[Any]) -> bool:
    numbers = [value for value in values if value is not None]
    return len(numbers) > 2 and numbers[0] > 0 and numbers[-1] >= 30 * numbers[0]


def _places(values: Sequence[Any]) -> dict[Any, float]:
    """Null is set apart."""
    numbers = [value for value in values if value is not None]
    places = {value: math.log(value) if _is_log(values) else float(value) for value in numbers}
    first, last = places[numbers[0]], places[numbers[-1]]
    gap = (last - first) / min(max(len(numbers) - 1, 1), 3) or 1
    return places | ({None: last + gap} if None in values else {})


def _apart(places: Sequence[float]) -> list[int]:
    """The ticks whose labels have room."""
    kept = [0]
    for index, place in enumerate(places):
        if place - places[kept[-1]] > (places[-1] - places[0]) / 14:
            kept.append(index)
    return kept


def _line(
    axes: Axes, points: list[Json], x: str, places: Json, number: int, shift: float, series: int
) -> Any:
    span = max(places.values()) - min(places.values()) or 1
    at = [places[row[x]] + shift * span * min(0.015 * series, 0.06) for row in points]
    colour, marker = _COLOURS[number % len(_COLOURS)], _MARKERS[number % len(_MARKERS)]
    for (start, one), (end, other) in pairwise(zip(at, points, strict=True)):
        style = ":" if other[x] is None else "-"  # Null is not on the scale.
        axes.plot([start, end], [one["value"], other["value"]], style, color=colour, lw=1.2)
    _intervals(axes, at, points, colour)
    values = [row["value"] for row in points]
    return axes.plot(at, values, marker, color=colour, ms=4, clip_on=not points, zorder=3)[0]


def _bars(
    axes: Axes, points: list[Json], x: str, places: Json, number: int, shift: float, series: int
) -> Any:
    at, values = [places[row[x]] + 0.76 * shift for row in points], [r["value"] for r in points]
    turn, colour = divmod(number, len(_COLOURS))
    look: Json = {"color": _COLOURS[colour], "hatch": _HATCHES[turn], "edgecolor": "white"}
    axes.bar(at, values, 0.76 / series, linewidth=0.4, **look)
    _intervals(axes, at, points, _INK)
    for place in (place for place, value in zip(at, values, strict=True) if value == 0):
        ends = place - 0.35 / series, place + 0.35 / series
        axes.hlines(0, *ends, color=_COLOURS[colour], lw=2, zorder=3, clip_on=False)
    return Patch(facecolor=look.pop("color"), **look)


def _yardsticks(axes: Axes, rows: list[Json], x: str, places: Json, reach: float) -> Json:
    """A level at each point that has one, or one across the panel if it holds at every place."""
    handles = {}
    names = dict.fromkeys(name for row in rows for name in row["yardsticks"])
    for name, style in zip(names, cycle(("--", ":"))):
        levels = {(places[row[x]], row["yardsticks"].get(name)) for row in rows}
        look: Json = {"color": _INK, "linestyle": style, "lw": 0.9, "zorder": 2.2}
        if len(levels) == len(places) and len({level for _, level in levels}) == 1:
            handles[name] = axes.axhline(min(levels)[1], clip_on=False, **look)
            continue
        for place, level in (pair for pair in levels if pair[1] is not None):
            handles[name] = axes.plot([place - reach, place + reach], [level] * 2, **look)[0]
    return handles


def _intervals(axes: Axes, at: Sequence[float], points: list[Json], colour: str) -> None:
    for place, row in zip(at, points, strict=True):
        ends = [row["low"], row["high"]]
        axes.plot([place] * 2, ends, "_-", color=colour, lw=0.8, ms=3.5, mew=0.8, zorder=2.5)
        if not row["n"]:
            foot = axes.get_xaxis_transform()
            axes.text(
                place, 0.02, "n/a", transform=foot, ha="center", size=6, color=colour, rotation=90
            )
        elif row["note"]:
            axes.annotate("†", (place, row["value"]), (3, 2), textcoords="offset points", size=7)


def _scale(axes: Axes, metric: Metric, rows: list[Json], is_line: bool) -> None:
    """From zero, and over the whole range of a share."""
    # The interval of a ratio that means nothing would flatten the rest, so it may run off.
    sound = [
        row for row in rows if row["n"] and not (row["note"] and metric.interval == "bootstrap")
    ]
    ends = (row[end] for row in sound or rows for end in ("low", "high"))
    seen = [value for value in (*ends, *(row["value"] for row in rows)) if not pd.isna(value)]
    seen += [level for row in rows for level in row["yardsticks"].values()]
    is_share = not callable(metric.range) and metric.range in ((0, 1), (0, 100))
    low, high = metric.bounds() if is_share else (min(0, *seen), max(0, *seen))
    margin = 0.04 * (high - low or 1)
    axes.set_ylim(low - margin * (low < 0 or is_line), (high if high > low else 1) + margin)
    forms = {"percent": "{:.0%}", "points": "{:g}%", "usd": "${:g}"}
    if form := forms.get(metric.style):
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: form.format(value)))


def _wrapped(text: str, width: int, lines: int = 2) -> str:
    """What is too long loses its middle, since the end may say that an agent is scripted."""
    text, room = one_line(text), width * lines
    if len(text) > room:
        text = f"{text[: room // 2 - 1]}…{text[-room // 2 :]}"
    return textwrap.fill(text, width)
