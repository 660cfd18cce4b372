"""A picture of one episode: a row for each seat, a column for each timestep.

Pillow draws it. matplotlib would take several times as long, and 50 MB more in MLflow's writer.
"""

import textwrap
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import count, groupby
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from dpbench.forks import held_by, seat_name
from dpbench.game import Episode
from dpbench.rules import Action, Rules
from dpbench.transcript import outcome, printable

_INK, _GREY, _RED, _PAPER = "#1f2933", "#66727f", "#d11f1f", "#f1f3f5"

Point = tuple[float, float]

# Outlines within a square whose side is 2.
_SHAPES: dict[str, list[Point]] = {
    "up": [(0, -1), (1, 1), (-1, 1)],
    "down": [(0, 1), (1, -1), (-1, -1)],
    "square": [(-1, -1), (1, -1), (1, 1), (-1, 1)],
    "diamond": [(0, -1), (1, 0), (0, 1), (-1, 0)],
    "cross": [
        *[(-0.5, -1), (0, -0.5), (0.5, -1), (1, -0.5), (0.5, 0), (1, 0.5)],
        *[(0.5, 1), (0, 0.5), (-0.5, 1), (-1, 0.5), (-0.5, 0), (-1, -0.5)],
    ],
}


class _Mark(NamedTuple):
    shape: str
    colour: str
    size: float


# Lengths are in pixels.
_FILLS = {"holds left fork": "#8ec1ea", "holds right fork": "#f6c177", "eats": "#4cb88a"}
# A row's upper half is its left fork and its lower half its right, so a grab points at its fork.
_MARKS = {
    "grab left": _Mark("up", _INK, 9),
    "grab right": _Mark("down", _INK, 9),
    "release": _Mark("ring", _INK, 9),
    "wait": _Mark("dash", _GREY, 6),
    "invalid reply": _Mark("cross", _RED, 11),
    "message": _Mark("square", "#8b3fc6", 4.6),
    "backoff": _Mark("diamond", "#a8550a", 8),
}
_ACTION_LABELS = {action: action.value.replace("_", " ") for action in Action}
_LEFT, _RIGHT, _TOP, _BOTTOM, _NARROWEST, _TITLE_LINE = 60, 75, 75, 115, 840, 24


@dataclass(frozen=True)
class _Layout:
    """Cells shrink as the table grows, until their marks would be too small to tell apart."""

    seats: int
    steps: int
    top: int

    @property
    def column(self) -> float:
        return min(max(1200 / self.steps, min(9.5, 4000 / self.steps)), 60)

    @property
    def row(self) -> float:
        return min(max(600 / self.seats, 20), 50)

    @property
    def width(self) -> int:
        return round(max(_LEFT + self.column * self.steps + _RIGHT, _NARROWEST))

    @property
    def bottom(self) -> int:
        return round(self.top + self.row * self.seats)

    @property
    def mark_scale(self) -> float:
        return min(max(min(self.column, self.row) / 22, 0.68), 1.2)

    def at(self, step: float, seat: float) -> tuple[int, int]:
        """Whole numbers give the middle of a cell."""
        x, y = _LEFT + self.column * (step - 0.5), self.top + self.row * (seat + 0.5)
        return round(x), round(y)


def draw_episode(episode: Episode, rules: Rules, path: str | PathLike[str], title: str) -> None:
    """Write the episode to `path` as a PNG."""
    size = rules.philosophers, max(episode.timesteps, 1)
    letters = int(_Layout(*size, top=0).width * 0.08)
    heading = textwrap.wrap(printable(title), letters, max_lines=3) or [""]
    layout = _Layout(*size, top=_TOP + _TITLE_LINE * len(heading))
    image = Image.new("RGB", (layout.width, layout.bottom + _BOTTOM), "white")
    pen = ImageDraw.Draw(image)

    _draw_forks(pen, episode, layout)
    _draw_lines(pen, episode, rules, layout)
    marks = _draw_marks(pen, episode, layout)
    _draw_labels(pen, episode, rules, layout)
    for number, line in enumerate(heading):
        _text(pen, (_LEFT, 22 + 20 * number), line, size=16.7, face="DejaVuSans-Bold")
    summary = f"{rules.condition}, episode {episode.number}: {outcome(episode)}"
    _text(pen, (_LEFT, layout.top - 43), summary, _GREY, size=13.9)
    _draw_legend(pen, marks, layout)

    Path(path).parent.mkdir(parents=True, exist_ok=True)
    image.save(path, "png", compress_level=1)


def _draw_forks(pen: ImageDraw.ImageDraw, episode: Episode, layout: _Layout) -> None:
    """Fill one box for each unbroken stretch in which a seat holds the same forks."""

    def fill(start: float, end: float, top: float, bottom: float, colour: str) -> None:
        (left, upper), (right, lower) = layout.at(start, top), layout.at(end, bottom)
        pen.rectangle((left, upper, max(left, right - 1), lower - 1), colour)

    left_fill, right_fill, meal_fill = _FILLS.values()
    styles = {
        (True, False): (-0.45, 0, left_fill),
        (False, True): (0, 0.45, right_fill),
        (True, True): (-0.45, 0.45, meal_fill),
    }
    for seat in range(layout.seats):
        fill(0.5, layout.steps + 0.5, seat - 0.45, seat + 0.45, _PAPER)
        start = 0.5
        for held, stretch in groupby(held_by(step.holders, seat) for step in episode.steps):
            end = start + len(list(stretch))
            if any(held):
                top, bottom, colour = styles[held]
                fill(start, end, seat + top, seat + bottom, colour)
            start = end


def _draw_lines(pen: ImageDraw.ImageDraw, episode: Episode, rules: Rules, layout: _Layout) -> None:
    """Rule off the rounds, and frame each deadlock."""
    for end in range(rules.timesteps_per_round, layout.steps, rules.timesteps_per_round):
        x, _ = layout.at(end + 0.5, 0)
        pen.line((x, layout.top, x, layout.bottom), "#aab3bc" if rules.sequential else "white")
    for step in episode.deadlock_timesteps:
        (left, _), (right, _) = layout.at(step - 0.5, 0), layout.at(step + 0.5, 0)
        frame = left - 1, layout.top - 1, right + 1, layout.bottom + 1
        pen.rectangle(frame, outline=_RED, width=round(2.5 * layout.mark_scale))


def _draw_marks(pen: ImageDraw.ImageDraw, episode: Episode, layout: _Layout) -> set[str]:
    """Mark what each seat did, and return the kinds of mark that were used."""
    used, scale = set(), layout.mark_scale

    def put(kind: str, step: float, seat: float) -> None:
        used.add(kind)
        _mark(pen, layout.at(step, seat), _MARKS[kind], scale)

    for step in episode.steps:
        for place, (seat, decision) in enumerate(zip(step.seats, step.decisions, strict=True)):
            kind = "invalid reply" if decision.invalid else _ACTION_LABELS[decision.action]
            put(kind, step.number, seat)
            if decision.message or any(talk[place].message for talk in step.talk):
                put("message", step.number + 0.28, seat - 0.3)
        for seat in step.backed_off:
            put("backoff", step.number + 0.28, seat + 0.3)
    return used


def _draw_labels(pen: ImageDraw.ImageDraw, episode: Episode, rules: Rules, layout: _Layout) -> None:
    meals_x = layout.at(layout.steps + 0.5, 0)[0] + 35
    for seat, meals in enumerate(episode.meals):
        _, y = layout.at(0, seat)
        _text(pen, (_LEFT - 10, y), seat_name(seat), anchor="rm")
        _text(pen, (meals_x, y), str(meals), _INK if meals else _RED, anchor="mm")
    _text(pen, (meals_x, layout.top - 12), "meals", _GREY, anchor="mm")
    spacings = (factor * 10**power for power in count() for factor in (1, 2, 5))
    spacing = next(spacing for spacing in spacings if spacing * layout.column >= 38)
    for step in range(spacing, layout.steps + 1, spacing):
        _text(pen, (layout.at(step, 0)[0], layout.bottom + 13), str(step), anchor="mm")
    caption = "timestep (a line ends each round)" if rules.sequential else "timestep"
    _text(pen, (_LEFT, layout.bottom + 35), f"{caption}; forks are shown as it ends", _GREY)


def _draw_legend(pen: ImageDraw.ImageDraw, used: set[str], layout: _Layout) -> None:
    """Two rows: the table's state, then what the seats did."""
    states = {label: _Mark("square", colour, 16) for label, colour in _FILLS.items()}
    states["deadlock"] = _Mark("frame", _RED, 18)
    shown = used | set(_ACTION_LABELS.values())
    marks = {label: mark for label, mark in _MARKS.items() if label in shown}
    for y, entries in ((layout.bottom + 68, states), (layout.bottom + 93, marks)):
        x = _LEFT + 8
        for label, mark in entries.items():
            _mark(pen, (x, y), mark)
            _text(pen, (x + 14, y), label)
            x += round(48 + 6.2 * len(label))


def _mark(pen: ImageDraw.ImageDraw, middle: tuple[int, int], mark: _Mark, scale: float = 1) -> None:
    stencil = _stencil(mark.shape, round(mark.size * scale))
    x, y = middle
    pen.bitmap((x - stencil.width // 2, y - stencil.height // 2), stencil, mark.colour)


@cache
def _stencil(shape: str, size: int) -> Image.Image:
    """Drawn large and then shrunk, which smooths its edges."""
    zoom = 8
    stencil = Image.new("L", (size * zoom, zoom if shape == "dash" else size * zoom))
    pen, side = ImageDraw.Draw(stencil), size * zoom - 1
    if shape == "ring":
        pen.ellipse((0, 0, side, side), outline=255, width=round(1.4 * zoom))
    elif shape == "frame":
        pen.rectangle((0, 0, side, side), outline=255, width=round(2.5 * zoom))
    else:
        outline = _SHAPES["square" if shape == "dash" else shape]
        pen.polygon([((x + 1) * side / 2, (y + 1) * side / 2) for x, y in outline], 255)
    return stencil.reduce(zoom)


def _text(
    pen: ImageDraw.ImageDraw,
    place: Point,
    text: str,
    colour: str = _INK,
    anchor: str = "lm",
    size: float = 12.5,
    face: str = "DejaVuSans",
) -> None:
    stencil, left, top = _lettering(text, anchor, size, face)
    pen.bitmap((round(place[0]) + left, round(place[1]) + top), stencil, colour)


@lru_cache(maxsize=512)
def _lettering(text: str, anchor: str, size: float, face: str) -> tuple[Image.Image, int, int]:
    """Setting text is slow, and nearly all of it is the same in every picture."""
    font = _font(face, size)
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor))
    stencil = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(stencil).text((-left, -top), text, 255, font, anchor)
    return stencil, left, top


@cache
def _font(face: str, size: float) -> ImageFont.FreeTypeFont:
    """matplotlib ships the font. Where its package does not, Pillow looks among the system's."""
    spec = find_spec("matplotlib")
    folder = Path((spec and spec.origin) or "").parent / "mpl-data/fonts/ttf"
    return ImageFont.truetype(str(folder / f"{face}.ttf"), size)
