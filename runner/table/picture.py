"""A picture of one episode: a row for each seat, a column for each timestep."""

import textwrap
import warnings
from collections import defaultdict
from dataclasses import dataclass
from itertools import count, groupby
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dpbench.forks import held_by, seat_name
from dpbench.game import Episode
from dpbench.rules import Action, Rules
from dpbench.transcript import outcome, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_INK, _GREY, _RED, _PAPER = "#1f2933", "#66727f", "#d11f1f", "#f1f3f5"

_FILLS = {"holds left fork": "#8ec1ea", "holds right fork": "#f6c177", "eats": "#4cb88a"}
# A row's upper half is its left fork and its lower half its right, so a grab points at its fork.
_MARKS: dict[str, dict[str, Any]] = {
    "grab left": {"marker": "^", "color": _INK, "markersize": 6.5, "markeredgewidth": 0},
    "grab right": {"marker": "v", "color": _INK, "markersize": 6.5, "markeredgewidth": 0},
    "release": {"marker": "o", "color": _INK, "markersize": 5.5, "fillstyle": "none"},
    "wait": {"marker": "_", "color": _GREY, "markersize": 4.5},
    "invalid reply": {"marker": "X", "color": _RED, "markersize": 8, "markeredgewidth": 0},
    "message": {"marker": "s", "color": "#8b3fc6", "markersize": 3.2, "markeredgewidth": 0},
    "backoff": {"marker": "D", "color": "#a8550a", "markersize": 4, "markeredgewidth": 0},
}
_ACTION_LABELS = {action: action.value.replace("_", " ") for action in Action}

# In inches.
_LEFT, _RIGHT, _BOTTOM, _NARROWEST, _TITLE_LINE = 0.6, 0.75, 1.15, 8.4, 0.24


@dataclass(frozen=True)
class _Layout:
    """Cells shrink as the table grows, until their marks would be too small to tell apart."""

    seats: int
    steps: int

    @property
    def column(self) -> float:
        return min(max(12 / self.steps, min(0.095, 40 / self.steps)), 0.6)

    @property
    def row(self) -> float:
        return min(max(6 / self.seats, 0.2), 0.5)

    @property
    def width(self) -> float:
        return max(_LEFT + self.column * self.steps + _RIGHT, _NARROWEST)

    @property
    def mark_scale(self) -> float:
        return min(max(min(self.column, self.row) / 0.22, 0.68), 1.2)


def draw_episode(episode: Episode, rules: Rules, path: str | PathLike[str], title: str) -> None:
    """Write the episode to `path` as a PNG."""
    from matplotlib.figure import Figure

    layout = _Layout(rules.philosophers, max(episode.timesteps, 1))
    heading = textwrap.wrap(printable(title), int(layout.width * 8), max_lines=3) or [""]
    grid_width, grid_height = layout.column * layout.steps, layout.row * layout.seats
    height = _BOTTOM + grid_height + 0.75 + _TITLE_LINE * len(heading)
    figure = Figure((layout.width, height), dpi=100)
    axes = figure.add_axes(
        (_LEFT / layout.width, _BOTTOM / height, grid_width / layout.width, grid_height / height),
        xlim=(0.5, layout.steps + 0.5),
        ylim=(layout.seats - 0.5, -0.5),
    )
    axes.set_axis_off()  # Labels are plain text, which is much quicker to draw than ticks.

    _draw_forks(axes, episode, layout)
    marks = _draw_marks(axes, episode, layout)
    _draw_lines(axes, episode, rules, layout)
    _draw_labels(figure, episode, rules, layout)
    _text(figure, _LEFT, height - 0.15, "\n".join(heading), size=12, weight="bold", va="top")
    summary = f"{rules.condition}, episode {episode.number}: {outcome(episode)}"
    _text(figure, _LEFT, _BOTTOM + grid_height + 0.42, summary, size=10, color=_GREY)
    _draw_legend(figure, marks)

    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # A title may be in any script.
        figure.savefig(path, format="png", dpi=100, pil_kwargs={"compress_level": 3})


def _box(left: float, right: float, top: float, bottom: float) -> list[tuple[float, float]]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _draw_forks(axes: "Axes", episode: Episode, layout: _Layout) -> None:
    """Fill one box for each unbroken stretch in which a seat holds the same forks."""
    from matplotlib.collections import PolyCollection

    left_fill, right_fill, meal_fill = _FILLS.values()
    styles = {
        (True, False): (-0.45, 0, left_fill),
        (False, True): (0, 0.45, right_fill),
        (True, True): (-0.45, 0.45, meal_fill),
    }
    boxes, colours = [], []
    for seat in range(layout.seats):
        boxes.append(_box(0.5, layout.steps + 0.5, seat - 0.45, seat + 0.45))
        colours.append(_PAPER)
        start = 0.5
        for held, stretch in groupby(held_by(step.holders, seat) for step in episode.steps):
            end = start + len(list(stretch))
            if any(held):
                top, bottom, colour = styles[held]
                boxes.append(_box(start, end, seat + top, seat + bottom))
                colours.append(colour)
            start = end
    axes.add_collection(PolyCollection(boxes, facecolors=colours, linewidths=0), autolim=False)


def _draw_marks(axes: "Axes", episode: Episode, layout: _Layout) -> set[str]:
    """Mark what each seat did, and return the kinds of mark that were used."""
    points = defaultdict(list)
    for step in episode.steps:
        for place, (seat, decision) in enumerate(zip(step.seats, step.decisions, strict=True)):
            kind = "invalid reply" if decision.invalid else _ACTION_LABELS[decision.action]
            points[kind].append((float(step.number), float(seat)))
            if decision.message or any(talk[place].message for talk in step.talk):
                points["message"].append((step.number + 0.28, seat - 0.3))
        for seat in step.backed_off:
            points["backoff"].append((step.number + 0.28, seat + 0.3))
    for kind, places in points.items():
        style = {**_MARKS[kind], "markersize": _MARKS[kind]["markersize"] * layout.mark_scale}
        axes.plot(*zip(*places, strict=True), linestyle="", scalex=False, scaley=False, **style)
    return set(points)


def _draw_lines(axes: "Axes", episode: Episode, rules: Rules, layout: _Layout) -> None:
    """Rule off the rounds, and frame each deadlock."""
    from matplotlib.collections import LineCollection, PolyCollection

    top, bottom = -0.5, layout.seats - 0.5
    ends = range(rules.timesteps_per_round, layout.steps, rules.timesteps_per_round)
    dividers = LineCollection(
        [[(end + 0.5, top), (end + 0.5, bottom)] for end in ends],
        colors="#aab3bc" if rules.sequential else "white",
        linewidths=0.7,
        zorder=1.5,
    )
    frames = PolyCollection(
        [_box(step - 0.5, step + 0.5, top, bottom) for step in episode.deadlock_timesteps],
        facecolors="none",
        edgecolors=_RED,
        linewidths=1.8 * layout.mark_scale,
        clip_on=False,
        zorder=1.8,
    )
    axes.add_collection(dividers, autolim=False)
    axes.add_collection(frames, autolim=False)


def _draw_labels(figure: "Figure", episode: Episode, rules: Rules, layout: _Layout) -> None:
    top, right = _BOTTOM + layout.row * layout.seats, _LEFT + layout.column * layout.steps
    for seat, meals in enumerate(episode.meals):
        y = top - layout.row * (seat + 0.5)
        _text(figure, _LEFT - 0.1, y, seat_name(seat), ha="right")
        _text(figure, right + 0.35, y, str(meals), ha="center", color=_INK if meals else _RED)
    _text(figure, right + 0.35, top + 0.12, "meals", ha="center", color=_GREY)
    spacings = (factor * 10**power for power in count() for factor in (1, 2, 5))
    spacing = next(spacing for spacing in spacings if spacing * layout.column >= 0.38)
    for step in range(spacing, layout.steps + 1, spacing):
        _text(figure, _LEFT + layout.column * (step - 0.5), _BOTTOM - 0.14, str(step), ha="center")
    caption = "timestep (a line ends each round)" if rules.sequential else "timestep"
    _text(figure, _LEFT, _BOTTOM - 0.36, f"{caption}; forks are shown as it ends", color=_GREY)


def _draw_legend(figure: "Figure", used: set[str]) -> None:
    """Two rows: the table's state, then what the seats did."""
    from matplotlib.lines import Line2D

    square = {"marker": "s", "markersize": 11}
    states = {label: {**square, "color": colour} for label, colour in _FILLS.items()}
    states["deadlock"] = {**square, "color": _RED, "fillstyle": "none", "markeredgewidth": 1.8}
    shown = used | set(_ACTION_LABELS.values())
    marks = {label: style for label, style in _MARKS.items() if label in shown}
    for y, entries in ((0.47, states), (0.22, marks)):
        x = _LEFT + 0.08
        for label, style in entries.items():
            figure.add_artist(Line2D([x], [y], transform=figure.dpi_scale_trans, **style))
            _text(figure, x + 0.14, y, label)
            x += 0.48 + 0.062 * len(label)


def _text(figure: "Figure", x: float, y: float, text: str, **style: Any) -> None:
    """Write plain text at a place given in inches."""
    style = {"size": 9, "color": _INK, "va": "center", **style}
    figure.text(
        x, y, text, transform=figure.dpi_scale_trans, parse_math=False, usetex=False, **style
    )
