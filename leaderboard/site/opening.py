"""What one's own report opens with: the plots and the table of a study, and what went wrong."""

import shlex
import shutil
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from leaderboard.entries import Entry
from leaderboard.flags import in_words
from leaderboard.folders import JOURNAL
from leaderboard.paper.files import plots_of, write_plot
from leaderboard.reading import Json
from leaderboard.study import Study, overview, runs
from leaderboard.study.rows import Row, Run
from leaderboard.views.cells import Label, Table
from leaderboard.views.runs import sample_name
from leaderboard.views.wording import numeric_order

# Both lie in folders that the next site replaces, so a public one keeps neither.
_COPIES, _PLOTS = "runs/transcripts", "boards/plots"
Places = Mapping[str, Mapping[str, int]]
"""By a run's id: each entry that holds it, by its slug, and the number of the run's file there."""


class Picture(NamedTuple):
    stem: str
    title: str
    command: str
    warnings: list[str]


class Trouble(NamedTuple):
    job: str
    link: str | None
    why: str


class Section(NamedTuple):
    varies: dict[str, list[str]]
    pictures: list[Picture]
    table: Table
    troubles: dict[str, list[Trouble]]


@dataclass
class Opening:
    study: Study
    sources: Sequence[Path]

    def private_facts(self, run_id: str, site: Path) -> Json:
        """What no submission holds of a run. Its transcript is copied, so the site can be moved."""
        if not (rows := self._rows.get(run_id)):
            return {}
        run, facts = rows[0].run, {"job": self._name(rows)}
        if not (folder := Path(run.folder)).is_dir():
            return facts
        # A run that has no page of its own, and no score, has only its journal.
        for name in ("transcript.html", *[JOURNAL] * (not run.is_ok)):
            if (source := folder / name).is_file() and source.stat().st_size:
                suffix = ".txt" if name == JOURNAL else source.suffix
                facts["copy"] = f"{_COPIES}/{self._numbers[run_id]}{suffix}"
                (site / _COPIES).mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, site / facts["copy"])
                break
        return facts | {"folder": run.folder, "error": self._errors.get(run_id)}

    def name_entries(self, entries: Sequence[Entry], places: Places) -> None:
        """Tell namesakes apart by the keys that were swept, where those can."""
        words = {entry: self._common_values(entry, places) for entry in entries if entry.qualifier}
        used = Counter((entry.benchmark, entry.title, own) for entry, own in words.items())
        for entry, own in words.items():
            if own and used[entry.benchmark, entry.title, own] == 1:
                entry.qualifier = own

    def sections(self, places: Places, site: Path) -> dict[str, Section]:
        return {
            name: Section(
                {key: [part.shown(key, v) for v in part.values(key)] for key in part.swept},
                list(self._pictures(part, site)),
                _linked(table, part, places),
                self._troubles(part, places),
            )
            for (name, part), table in zip(self.study.parts.items(), self.tables, strict=True)
        }

    @cached_property
    def tables(self) -> list[Table]:
        return overview(self.study)

    def _pictures(self, part: Study, site: Path) -> Iterator[Picture]:
        only = ["--where", f"benchmark={part.benchmark}"] * (len(self.study.parts) > 1)
        for name, plot in plots_of(part).items():
            numbers = write_plot(part, plot, site / _PLOTS / name, ".svg")
            words = ["python", "-m", "leaderboard", "plot", *map(str, self.sources)]
            command = shlex.join([*words, *plot.options, *only])
            yield Picture(
                f"{_PLOTS}/{name}", plot.title(part), command, plot.warnings(part, numbers)
            )

    def _troubles(self, part: Study, places: Places) -> dict[str, list[Trouble]]:
        found: dict[str, list[Trouble]] = {"In error": [], "Flagged": [], "Failed": []}
        cells = part.cells([*_naming(part), "task", "seed"], ["instance"]).values()
        for run in dict.fromkeys(run for rows in cells for _, run in rows):
            pages = (f"run.html#{slug}/{n}/{run.id}" for slug, n in places.get(run.id, {}).items())
            if trouble := self._trouble(run):
                kind, why = trouble
                found[kind].append(Trouble(self._name(self._rows[run.id]), next(pages, None), why))
        return {kind: own for kind, own in found.items() if own}

    def _trouble(self, run: Run) -> tuple[str, str] | None:
        if not run.is_ok:
            return "In error", self._errors.get(run.id) or "The submission does not say why."
        if run.flags:
            return "Flagged", f"It scored {in_words(run.flags)}."
        failures = run.result["details"].get("failure_modes")
        return ("Failed", ", ".join(map(str, failures))) if failures else None

    def _name(self, rows: Sequence[Row]) -> str:
        """A run that several settings share has each of their values."""
        part, run = self.study.parts[rows[0].setting.benchmark], rows[0].run
        words = [str(run.keys["task"])]
        for key in _naming(part):
            first, *more = sorted(
                {row.get(key) for row in rows}, key=lambda v: numeric_order(str(v))
            )
            words.append(",".join([part.named(key, first), *(part.shown(key, v) for v in more)]))
        return " ".join([*words, sample_name(run.keys)])

    def _common_values(self, entry: Entry, places: Places) -> str:
        part = self.study.parts.get(entry.benchmark)
        own = [rows for key, rows in self._rows.items() if entry.slug in places.get(key, ())]
        words = []
        for key in _naming(part)[2:] if part and own else ():
            common = set.intersection(*({row.get(key) for row in rows} for rows in own))
            words += [self.study.named(key, common.pop())] if len(common) == 1 else []
        return ", ".join(words)

    @cached_property
    def _rows(self) -> dict[str, list[Row]]:
        rows: dict[str, list[Row]] = {}
        for row in self.study.rows:
            rows.setdefault(row.run.id, []).append(row)
        return rows

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """An id comes from a file, and so never names one."""
        return {run_id: number for number, run_id in enumerate(self._rows)}

    @cached_property
    def _errors(self) -> dict[str, str]:
        """The tidy table has each error with any header's value taken out."""
        if all(run.is_ok for _, run in self.study.rows):
            return {}
        table = runs(*self.sources).dropna(subset="error")
        return dict(zip(table["run_id"], table["error"], strict=True))


def _naming(study: Study) -> list[str]:
    return list(dict.fromkeys(["model", "condition", *study.swept]))


def _linked(table: Table, study: Study, places: Places) -> Table:
    """Each row leads to the entry that holds the most of its runs."""
    rows = []
    cells = study.cells(_naming(study), ["instance"]).values()
    for (first, *rest), own in zip(table.rows, cells, strict=True):
        slugs = Counter(slug for _, run in own for slug in places.get(run.id, ()))
        rows.append([Label(str(first), max(slugs, key=slugs.__getitem__, default="")), *rest])
    return replace(table, rows=rows)
