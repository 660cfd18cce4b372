"""A metric against a key: its numbers, and what a reader must know of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from leaderboard.errors import LeaderboardError
from leaderboard.study.keys import carried_along, family, follows, varying
from leaderboard.study.rows import as_typed
from leaderboard.study.study import Cells, Study, records
from leaderboard.text import count, slug

FORMATS = (".pdf", ".png", ".svg")
_MOST_SERIES, _MOST_PANELS = 24, 36


@dataclass(frozen=True)
class Plot:
    x: str
    y: str
    by: tuple[str, ...] = ()
    facet: tuple[str, ...] = ()
    where: Mapping[str, object] = field(default_factory=dict)
    over: tuple[str, ...] = ()

    @property
    def keys(self) -> list[str]:
        return list(dict.fromkeys([*self.facet, *self.by, self.x]))

    @property
    def name(self) -> str:
        """Safe in a file's name."""
        return slug(f"{self.y}_by_{self.x}").replace(".", "-")

    @property
    def options(self) -> list[str]:
        """Those of `python -m leaderboard plot` that draw it."""
        where = [f"{key}={as_typed(value)}" for key, value in self.where.items()]
        given = {"x": [self.x], "y": [self.y], "by": self.by, "facet": self.facet}
        given |= {"where": where, "over": self.over}
        return [word for name, own in given.items() for one in own for word in (f"--{name}", one)]

    def part(self, study: Study) -> Study:
        """The runs that it shows."""
        return study.where(self.where).having(self.y, self.keys)

    def numbers(self, study: Study) -> pd.DataFrame:
        return self.part(study).summary(self.y, self.keys, self.over)

    def title(self, study: Study) -> str:
        return f"{self.part(study).metric(self.y).title} by {self.x}"

    def subject(self, study: Study) -> str:
        """What all of its runs have in common, and what was pooled."""
        part = self.part(study)
        fixed = dict.fromkeys(
            key for key in ("model", "condition", *self.where) if key != "benchmark"
        )
        held = {key: part.values(key) for key in fixed if key not in (*self.keys, *self.over)}
        words = [part.named(key, own[0]) for key, own in held.items() if len(own) == 1]
        words += [f"pooled over {' and '.join(self.over)}"] if self.over else []
        kinds = sorted({run.result["agent_kind"] for _, run in part.rows} - {"model"})
        shown = (part.shown(key, value) for key in self.keys for value in part.values(key))
        said = " ".join([*words, *shown])
        return ", ".join(words + [f"with {k} agents" for k in kinds if f"({k})" not in said])

    def caption(self, study: Study, numbers: pd.DataFrame) -> str:
        part, known = self.part(study), numbers[numbers["n"] > 0]
        sizes = "–".join(dict.fromkeys(str(end) for end in (known["n"].min(), known["n"].max())))
        metric, cells = part.metric(self.y), self._cells(part).values()
        units = {
            part.analysis.counted(metric, own)
            for own, n in zip(cells, numbers["n"], strict=True)
            if n
        }
        unit = " or ".join(f"{one}{'s' * (sizes != '1')}" for one in sorted(units))
        words = [f"95% intervals; n={sizes} {unit}."] if len(known) else []
        if errors := len({run.id for _, run in part.rows if not run.is_ok}):
            words.append(f"Left out: {count(errors, 'run')} in error.")
        if lacking := len(numbers) - len(known):
            words.append(f"No figure for {count(lacking, 'setting')}.")
        notes = sorted(set(known["note"]) - {""})
        return " ".join(words + [f"† {note}." for note in notes])

    def warnings(self, study: Study, numbers: pd.DataFrame) -> list[str]:
        """What could be mistaken for an effect of the keys, and each figure that is lacking."""
        part, found = self.part(study), []
        shown = [*self.keys, *self._pooled(part)]
        for key in (key for key in part.swept if key not in shown):
            if len(part.values(key)) > 1 and not _is_explained(part, key, shown):
                found.append(f"{key} also differs between the points. Show it with --by {key}")
        if unsaid := carried_along(part.settings, self.keys, [*shown, *part.analysis.in_label]):
            found.append(f"the points also differ in {', '.join(unsaid)}")
        cells = self._cells(part).values()
        tasks = {frozenset(run.keys["task"] for _, run in own if run.is_ok) for own in cells}
        if len(tasks - {frozenset()}) > 1 and not any(k.startswith("task") for k in self.keys):
            found.append(
                "the points are means over different tasks. Pick some with --where task=A,B"
            )
        for row in (row for row in records(numbers) if not row["n"]):
            setting = " ".join(part.named(key, row[key]) for key in self.keys)
            found.append(f"no {self.y} for {setting}: {row['note']}")
        return found

    def yardsticks(self, study: Study) -> "pd.Series[Any]":
        """For each row of `numbers`, the exact values by name."""
        part = self.part(study)
        cells = self._cells(part).values()
        return pd.Series([part.analysis.yardsticks(part.metric(self.y), own) for own in cells])

    def _pooled(self, part: Study) -> list[str]:
        return [*self.over, *part.spanned(part.metric(self.y))]

    def _cells(self, part: Study) -> Cells:
        return part.cells(self.keys, self._pooled(part))


def _is_explained(study: Study, key: str, shown: Sequence[str]) -> bool:
    """A team's `model` is met only through its seats."""
    met = (one for one in varying(study.settings) if family(one) == family(key))
    return all(follows(study.settings, one, shown) for one in met)


def draw(study: Study, plot: Plot, *files: Path) -> pd.DataFrame:
    """Write the plot to each file, in the format of its suffix. Returns its numbers."""
    for file in (file for file in files if file.suffix.lower() not in FORMATS):
        raise LeaderboardError(f"{file} names no format.\nEnd it in one of {', '.join(FORMATS)}.")
    numbers = plot.numbers(study)
    for keys, most, option in ((plot.by, _MOST_SERIES, "by"), (plot.facet, _MOST_PANELS, "facet")):
        if keys and (size := len(numbers[list(keys)].drop_duplicates())) > most:
            raise LeaderboardError(
                f"--{option} {', '.join(keys)} has {size} values, and {most} can be told apart.\n"
                "Put it on --x, or pick some with --where KEY=A,B."
            )
    if not numbers["n"].any():
        raise LeaderboardError(
            f"there is no {plot.y} to draw: {numbers['note'].iloc[0]}.\n"
            "Run the published conditions that it is made from, or name another metric."
        )
    from leaderboard.study.drawing import Layout, save

    words = plot.subject(study), plot.caption(study, numbers)
    layout = Layout(plot.x, plot.y, plot.by, plot.facet, *words)
    save(plot.part(study), numbers.assign(yardsticks=plot.yardsticks(study)), layout, files)
    return numbers
