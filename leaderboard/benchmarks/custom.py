"""Any other benchmark. Its submissions declare its metrics, so none of its code is needed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import pandas as pd

from leaderboard.benchmarks.base import Benchmark, error_counts, in_error, remarks, stacked
from leaderboard.entries import CustomEntry, Entry
from leaderboard.export.custom import custom_submissions
from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json
from leaderboard.stats.boards import Rank
from leaderboard.stats.custom import custom_boards, custom_figures, differences, parts_of
from leaderboard.submission.custom import custom_entry
from leaderboard.text import count, slug
from leaderboard.views.cells import Item, named
from leaderboard.views.custom import CustomBoardView, entry_table
from leaderboard.views.runs import custom_run


class CustomBenchmark(Benchmark[CustomEntry]):
    about = "A custom benchmark. Its scores are as its own code reported them."
    lead = f"{about} Each table holds the entries with the same settings and tasks."
    method = (
        "Paired by instance: 95% bootstrap intervals and a sign-flip test over n tasks, or over "
        "the seeds of a single task."
    )

    drafts = staticmethod(custom_submissions)
    entry = staticmethod(custom_entry)

    def __init__(self, name: str, entries: Sequence[CustomEntry]) -> None:
        super().__init__(entries)
        self.name, self.title = name, f"{name} (custom)"
        self._parts = parts_of(entries)

    @property
    def metrics(self) -> Mapping[str, Metric]:
        return {metric.name: metric for entry in self.entries for metric in entry.metrics}

    def aggregates(self, entry: CustomEntry, version: int) -> Json:
        found = {"overall": {"runs": len(entry.runs), **error_counts(entry, version)}}
        for row in custom_figures(entry).to_dict("records"):
            found.setdefault(row["setting"], {})[row["metric"]] = row["value"]
        return found

    def contents(self, entry: CustomEntry) -> str:
        runs = f"{count(len(entry.runs), 'run')} in {count(len(entry.settings), 'condition')}"
        return f"{runs}, {in_error(f'{entry.errors:,}', entry.filtered)}"

    def why_refused(self, entry: CustomEntry) -> str:
        return "only a built-in benchmark can be regraded there"

    def conditions(self, entry: CustomEntry) -> list[str]:
        return list(self._parts[entry])

    def between_conditions(self, entry: CustomEntry, first: str, second: str) -> Iterator[Json]:
        sides = self._parts[entry][first], self._parts[entry][second]
        note = ", ".join(remarks([entry], sides))
        return ({"within": entry.name, **row, "note": note} for row in differences(*sides))

    def between_models(self, one: CustomEntry, other: CustomEntry) -> Iterator[Json]:
        for label in filter(self._parts[other].__contains__, self._parts[one]):
            sides = self._parts[one][label], self._parts[other][label]
            note = ", ".join(remarks([one, other], sides))
            yield from ({"within": label, **row, "note": note} for row in differences(*sides))

    def ranks(self) -> Iterator[tuple[str, CustomEntry, Rank, Json]]:
        for view in self.boards:
            for entry, rank in view.board.ranks.items():
                figure = dict(custom_figures(view.board.parts[entry]).iloc[0])
                yield view.label, entry, rank, figure

    @property
    def page(self) -> str:
        return f"boards/{self.name}.html"

    @cached_property
    def boards(self) -> list[CustomBoardView]:
        return [CustomBoardView(board, self.is_public) for board in custom_boards(self._parts)]

    def items(self, entry: CustomEntry) -> list[Item]:
        return [entry_table(entry, self._parts[entry])]

    def runs(self, document: Json, entry: CustomEntry) -> Iterator[tuple[str, Json]]:
        labels = {
            key: label for label, own in parts_of([entry])[entry].items() for key in own.settings
        }
        return (
            (labels[run["setting"]], custom_run(run, entry.metrics)) for run in document["runs"]
        )

    def paper(self, stems: Mapping[Entry, str]) -> Iterator[Item]:
        for board in self.boards:
            prefix = f"custom_{self.name}_{slug(board.label).replace('.', '-')}"
            prefix += f"_{self.boards.index(board)}" * (len(board.label) > 80)
            items: list[Item] = [*board.rankings(), board.overview()]
            yield from (named(item, prefix, self.title) for item in items)
        for entry in self.entries:
            for item in self.items(entry):
                yield named(item, f"custom_{self.name}_{stems[entry]}", entry.name)

    def data(self) -> Iterator[tuple[str, pd.DataFrame]]:
        yield (
            f"custom_{self.name}",
            stacked({entry.name: custom_figures(entry) for entry in self.entries}),
        )
