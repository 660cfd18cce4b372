"""What one's own report opens with: the plots and the table of a study, and what went wrong."""

import shlex
import shutil
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from leaderboard.entries import Entry
from leaderboard.flags import in_words
from leaderboard.folders import RunFolder, read_file
from leaderboard.paper.files import plots_of, write_plot
from leaderboard.reading import Json
from leaderboard.study import Study, overview, runs
from leaderboard.study.rows import Row, Run
from leaderboard.study.rules import rules_table
from leaderboard.views.cells import Label, Table
from leaderboard.views.runs import sample_name
from leaderboard.views.wording import numeric_order

# Both lie in folders that the next site replaces, so a public one keeps neither.
_COPIES, _PLOTS = "runs/transcripts", "boards/plots"
_TRANSCRIPT, _MOST_REPLIES = "transcript.html", 200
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
    rules: Table
    troubles: dict[str, list[Trouble]]


@dataclass
class Opening:
    study: Study
    sources: Sequence[Path]

    def private_facts(self, run_id: str, site: Path) -> Json:
        """What no submission holds of a run. Its transcript is copied, so the site can be moved."""
        if not (rows := self._rows.get(run_id)):
            return {}
        run = rows[0].run
        facts: Json = {"job": self._name(rows)}
        if not (folder := Path(run.folder)).is_dir():
            return facts
        if (page := folder / _TRANSCRIPT).is_file():
            facts["copy"] = f"{_COPIES}/{self._numbers[run_id]}.html"
            (site / _COPIES).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(page, site / facts["copy"])
        elif not run.is_ok:
            facts["events"] = _last_replies(run)
        return facts | {"folder": run.folder, "error": self._errors.get(run_id)}

    def name_entries(self, entries: Sequence[Entry], places: Places) -> None:
        """Tell namesakes apart by the keys that were swept, where those can."""
        values = {e: self._common_values(e.slug, places).items() for e in entries if e.qualifier}
        words = {e: ", ".join(starmap(self.study.named, own)) for e, own in values.items()}
        used = Counter((entry.benchmark, entry.title, own) for entry, own in words.items())
        for entry, own in words.items():
            if own and used[entry.benchmark, entry.title, own] == 1:
                entry.qualifier = own

    def sections(self, places: Places, site: Path) -> dict[str, Section]:
        return {
            name: Section(
                {key: [part.shown(key, v) for v in part.values(key)] for key in part.swept},
                list(self._pictures(part, site)),
                self._linked(table, part, places),
                self.rules[name],
                self._troubles(part, places),
            )
            for (name, part), table in zip(self.study.parts.items(), self.tables, strict=True)
        }

    @cached_property
    def tables(self) -> list[Table]:
        return overview(self.study)

    @cached_property
    def rules(self) -> dict[str, Table]:
        return {name: rules_table(part, _naming(part)) for name, part in self.study.parts.items()}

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

    def _common_values(self, slug: str, places: Places) -> Json:
        """The swept values that all of an entry's runs count for, but its model and conditions."""
        own = [rows for run_id, rows in self._rows.items() if slug in places.get(run_id, ())]
        values: Json = {}
        for key in _naming(self.study.parts[own[0][0].setting.benchmark])[2:] if own else ():
            common = set.intersection(*({row.get(key) for row in rows} for rows in own))
            values |= {key: common.pop()} if len(common) == 1 else {}
        return values

    def _linked(self, table: Table, part: Study, places: Places) -> Table:
        """Each row leads to the entry of its setting that holds the most of its runs."""
        rows, common = [], cache(partial(self._common_values, places=places))
        cells = part.cells(_naming(part), ["instance"]).values()
        for (first, *rest), own in zip(table.rows, cells, strict=True):
            held = Counter(slug for _, run in own for slug in places.get(run.id, ()))
            slugs = [slug for slug, _ in held.most_common()]
            fitting = [s for s in slugs if common(s).items() <= own[0].setting.keys.items()]
            rows.append([Label(str(first), [*fitting, *slugs, ""][0]), *rest])
        return replace(table, title="Results", rows=rows)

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


def _last_replies(run: Run) -> list[list[str]]:
    """How far a run in error came. The journal is not copied: format 1 holds headers in it."""
    journal = RunFolder(run.result, run.folder, partial(read_file, Path(run.folder))).journal()
    replies = deque((entry for entry in journal if entry.get("text")), _MOST_REPLIES)
    return [
        [", ".join(f"{key} {at}" for key, at in reply["position"].items()), "says", reply["text"]]
        for reply in replies
    ]
