"""Which entries may stand in one ranking, and their ranks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

import numpy as np

from dpbench.published import EPISODES
from leaderboard.conditions import CONDITIONS, FULL
from leaderboard.entries import (
    PUBLIC_SEEDS,
    SUITE,
    Entry,
    Sample,
    Setting,
    TableEntry,
    TeamEntry,
    setting_labels,
)
from leaderboard.metrics import table, team
from leaderboard.metrics.episodes import sample_of
from leaderboard.metrics.metric import Metric
from leaderboard.stats.blocks import blocks_of
from leaderboard.stats.significance import paired_rank_ranges, rank_ranges, unpaired_p
from leaderboard.text import count

TEAM_SCORE, TABLE_SCORE = team.METRICS[0], table.METRICS[0]
Rank = tuple[int, int]
E = TypeVar("E", bound=Entry)


@dataclass
class TeamBoard:
    """Entries of one suite and protocol that agree on every task's version and instances."""

    suite: str
    protocol: str
    entries: list[TeamEntry] = field(default_factory=list)
    ranks: dict[TeamEntry, Rank] = field(default_factory=dict)


@dataclass
class TableBoard:
    setting: Setting
    label: str
    samples: dict[TableEntry, Sample]
    ranks: dict[TableEntry, Rank]


def public_part(entry: TeamEntry) -> TeamEntry:
    """A complete entry is ranked on the public seeds alone, which nobody can choose."""
    is_public = entry.runs["seed"].isin(PUBLIC_SEEDS)
    if is_public.all() or missing_results(entry):
        return entry
    return replace(entry, runs=entry.runs[is_public])


def missing_results(entry: TeamEntry) -> int:
    runs = entry.runs
    due = runs["seed"].isin(PUBLIC_SEEDS) & runs["condition"].isin(CONDITIONS)
    held = runs.loc[due & (runs["status"] == "ok"), ["task", "seed", "condition"]].drop_duplicates()
    return entry.suite_size * len(PUBLIC_SEEDS) * len(CONDITIONS) - len(held)


def why_unranked(entry: TeamEntry) -> str:
    """Empty for an entry that is ranked."""
    if entry.kind != "model":
        return "published figures" if entry.kind == "published" else f"a {entry.kind} agent"
    if entry.flags:
        return "flagged"
    if missing := missing_results(entry):
        due = entry.suite_size * len(PUBLIC_SEEDS) * len(CONDITIONS)
        return f"incomplete, with {due - missing:,} of {due:,} results"
    return ""


def why_sample_is_unranked(entry: TableEntry, sample: Sample) -> str:
    if entry.kind != "model":
        return f"a {entry.kind} agent"
    if entry.flags:
        return "flagged"
    if entry.is_mixed:
        return "a mixed table"
    if sample.errors:
        return f"incomplete, with {count(sample.errors, 'run')} in error"
    if len(sample.episodes) < EPISODES:
        return f"incomplete, with {len(sample.episodes)} of {EPISODES} episodes"
    return ""


def team_boards(entries: Iterable[Entry]) -> list[TeamBoard]:
    teams = [entry for entry in entries if isinstance(entry, TeamEntry)]
    boards: list[tuple[TeamBoard, dict[object, object]]] = []
    for entry in sorted(teams, key=lambda entry: (entry.suite != SUITE, -len(entry.instances))):
        own: dict[object, object] = {"suite": (entry.suite, entry.suite_size, entry.protocol)}
        own.update([*entry.instances.items(), *entry.tasks["version"].items()])
        for board, facts in boards:
            tasks = set(entry.tasks.index).union(*(other.tasks.index for other in board.entries))
            if len(tasks) <= entry.suite_size and all(facts.get(k, v) == v for k, v in own.items()):
                board.entries.append(entry)
                facts |= own
                break
        else:
            boards.append((TeamBoard(entry.suite, entry.protocol, [entry]), own))
    for board, _ in boards:
        ranked = [entry for entry in board.entries if not why_unranked(entry)]
        blocks = (blocks_of(public_part(entry)) for entry in ranked)
        ranges = paired_rank_ranges([own.mean(TEAM_SCORE.name, FULL) for own in blocks])
        board.ranks = dict(zip(ranked, ranges, strict=True))
    return sorted((b for b, _ in boards), key=lambda b: (b.suite != SUITE, -len(b.ranks)))


def table_boards(entries: Sequence[Entry]) -> list[TableBoard]:
    """An agent that reads no prompt stands on every board that has its rules."""
    tables = [entry for entry in entries if isinstance(entry, TableEntry)]
    settings = dict.fromkeys(setting for entry in tables for setting in entry.samples)
    prompted = {setting.rules for setting in settings if setting.prompts}
    heads = [setting for setting in settings if setting.prompts or setting.rules not in prompted]
    boards = []
    for setting, label in setting_labels(sorted(heads, key=setting_order)).items():
        seated = {
            entry: sample
            for entry in tables
            if (sample := entry.samples.get(setting) or entry.samples.get(Setting(setting.rules)))
        }
        ranked = [e for e, sample in seated.items() if not why_sample_is_unranked(e, sample)]
        scores, seconds = (
            [
                metric.sign * np.array(sample_of(metric, seated[e].episodes, setting.rules))
                for e in ranked
            ]
            for metric in (TABLE_SCORE, table.TIE_BREAKER)
        )
        ranks = dict(zip(ranked, rank_ranges(scores, unpaired_p, seconds), strict=True))
        boards.append(TableBoard(setting, label, seated, ranks))
    return boards


def unpaired_ranks(metric: Metric, samples: Mapping[E, Sequence[float]]) -> dict[E, Rank]:
    scores = [np.array(sample, float) * metric.sign for sample in samples.values()]
    return dict(zip(samples, rank_ranges(scores, unpaired_p), strict=True))


def setting_order(setting: Setting) -> tuple[object, ...]:
    rules = setting.rules
    seats = rules.philosophers != 5, rules.philosophers
    return setting.changes, seats, rules.sequential, rules.communication
