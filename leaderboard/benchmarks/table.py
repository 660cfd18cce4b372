"""DPBench."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product

import pandas as pd

from dpbench.metrics import compute_metrics
from leaderboard.benchmarks.base import Benchmark, error_counts, in_error, remarks, stacked
from leaderboard.entries import Entry, Sample, TableEntry
from leaderboard.export.table import table_submissions
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.table import every_metric
from leaderboard.reading import Json
from leaderboard.stats.boards import TABLE_SCORE, Rank, table_boards
from leaderboard.stats.table import (
    sample_figures,
    table_effects,
    table_figures,
    unpaired_differences,
)
from leaderboard.submission.decisions import RUN_METRICS
from leaderboard.submission.table import setting_of, table_entry
from leaderboard.text import count, slug
from leaderboard.views.cells import Bars, Item, named
from leaderboard.views.runs import table_runs
from leaderboard.views.table import (
    TableBoardView,
    agent_chart,
    agent_tables,
    by_seats,
    deadlock_chart,
)
from leaderboard.views.wording import flag_statement


class DPBench(Benchmark[TableEntry]):
    name, title = TableEntry.benchmark, "DPBench"
    about = "Dining philosophers who must share forks without deadlock."
    lead = (
        "Each philosopher needs both neighbouring forks to eat. If all hold one, the table is "
        "deadlocked. An agent is unreliable when 5% or more of its replies gave no action."
    )
    method = (
        "Unpaired: 95% Newcombe intervals over the n episodes of both, with Fisher's test for "
        "deadlock and a permutation test for the rest."
    )

    drafts = staticmethod(table_submissions)
    entry = staticmethod(table_entry)

    @property
    def metrics(self) -> Mapping[str, Metric]:
        return every_metric()

    def aggregates(self, entry: TableEntry, version: int) -> Json:
        found = {}
        for setting, label in entry.labels.items():
            sample = entry.samples[setting]
            found[label] = {"episodes": len(sample.episodes), **error_counts(sample, version)}
            if sample.episodes:
                metrics = compute_metrics(sample.episodes, setting.rules)
                found[label] |= {name: metrics[name] for name in RUN_METRICS}
        return found

    def contents(self, entry: TableEntry) -> str:
        samples = entry.samples.values()
        episodes = count(sum(len(sample.episodes) for sample in samples), "episode")
        errors = count(sum(sample.errors for sample in samples), "run")
        lost = in_error(errors, sum(sample.filtered for sample in samples))
        return f"{episodes} in {count(len(samples), 'condition')}, {lost}"

    def why_unranked(self, entry: TableEntry) -> str:
        return super().why_unranked(entry) or "a mixed table" * entry.is_mixed

    def conditions(self, entry: TableEntry) -> list[str]:
        return list(entry.labels.values())

    def between_conditions(self, entry: TableEntry, first: str, second: str) -> Iterator[Json]:
        samples = {label: entry.samples[setting] for setting, label in entry.labels.items()}
        return _differences(entry.name, [entry], samples[first], samples[second])

    def between_models(self, one: TableEntry, other: TableEntry) -> Iterator[Json]:
        for a, b in product(one.samples, other.samples):
            if a == b or (a.rules == b.rules and not (a.prompts and b.prompts)):
                label = one.labels[a] if a.prompts else other.labels[b]
                yield from _differences(label, [one, other], one.samples[a], other.samples[b])

    def ranks(self) -> Iterator[tuple[str, TableEntry, Rank, Json]]:
        for board in table_boards(self.entries):
            for agent, rank in board.ranks.items():
                figures = sample_figures(board.samples[agent])
                yield board.label, agent, rank, figures[TABLE_SCORE.name]

    @cached_property
    def boards(self) -> list[TableBoardView]:
        boards = table_boards(self.entries)
        if not self.is_public:
            boards.sort(key=lambda board: by_seats(board.setting))
        return [TableBoardView(board, self.is_public) for board in boards]

    def chart(self) -> Bars:
        return deadlock_chart(self.boards)

    def items(self, entry: TableEntry) -> list[Item]:
        return [agent_chart(entry), *agent_tables(entry)]

    def runs(self, document: Json, entry: TableEntry) -> Iterator[tuple[str, Json]]:
        labels = entry.labels
        for run in document["runs"]:
            yield from product([labels[setting_of(run)]], table_runs(run))

    def paper(self, stems: Mapping[Entry, str]) -> Iterator[Item]:
        yield named(self.chart(), self.name)
        for number, board in enumerate(self.boards):
            prefix = f"{self.name}_{slug(board.label).replace('.', '-')}"
            prefix += f"_{number}" * (len(board.label) > 80)
            items: list[Item] = [*board.rankings(), board.cost_chart()]
            yield from (named(item, prefix) for item in items)
        for agent in self.entries:
            for table in agent_tables(agent):
                yield named(table, f"table_{stems[agent]}", agent.name, flag_statement(agent))

    def data(self) -> Iterator[tuple[str, pd.DataFrame]]:
        yield self.name, stacked({agent.name: table_figures(agent) for agent in self.entries})
        yield (
            f"{self.name}_effects",
            stacked({agent.name: table_effects(agent) for agent in self.entries}),
        )


def _differences(within: str, entries: Sequence[Entry], a: Sample, b: Sample) -> Iterator[Json]:
    notes = remarks(entries, [a, b]) + ["unreliable"] * (a.is_unreliable or b.is_unreliable)
    notes += ["unequal rounds"] * (a.setting.rules.rounds_allowed != b.setting.rules.rounds_allowed)
    for row in unpaired_differences(a, b):
        yield {"within": within, **row, "note": ", ".join(notes)}
