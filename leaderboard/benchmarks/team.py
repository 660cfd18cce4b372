"""TeamBench."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property

import pandas as pd

from generators.registry import list_tasks
from leaderboard.benchmarks.base import Benchmark, error_counts, in_error, remarks, stacked
from leaderboard.conditions import FULL, ORACLE, PUBLISHED, condition_order, in_order
from leaderboard.entries import SUITE, Entry, TeamEntry
from leaderboard.export.team import team_submissions
from leaderboard.interview import RANKED, allowance_of
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.team import every_metric
from leaderboard.reading import Json
from leaderboard.stats import interview
from leaderboard.stats.boards import (
    TEAM_SCORE,
    Rank,
    TeamBoard,
    public_part,
    team_boards,
    why_unranked,
)
from leaderboard.stats.paired import instance_scores, paired_differences, role_effects, tested
from leaderboard.stats.team import task_scores, team_figures
from leaderboard.submission.team import team_entry
from leaderboard.text import count
from leaderboard.views.cells import Bars, Item, Table, named
from leaderboard.views.interview_board import InterviewBoardView
from leaderboard.views.runs import team_run
from leaderboard.views.team_board import TeamBoardView, task_distribution
from leaderboard.views.team_entry import TeamView
from leaderboard.views.wording import condition_title, protocol_statement

_AGGREGATES = (
    *("pass_rate", "partial_score", "workspace_score"),
    *("tni", "tni_published_recipe", "planning_value", "verification_value"),
)


class TeamBench(Benchmark[TeamEntry]):
    name, title = TeamEntry.benchmark, "TeamBench"
    about = "A Planner, an Executor and a Verifier, each kept from what the others can do."
    lead = (
        "The Oracle works alone and reads the spec; Restricted works alone without it. TNI is the "
        "share of that gap which a team of Planner, Executor and Verifier recovers. A mixed team "
        "is named Planner / Executor / Verifier."
    )
    method = "Paired by instance: 95% bootstrap intervals and a sign-flip test over n tasks."
    templates = ("teambench", "team")

    drafts = staticmethod(team_submissions)
    entry = staticmethod(team_entry)

    @property
    def metrics(self) -> Mapping[str, Metric]:
        return every_metric()

    def aggregates(self, entry: TeamEntry, version: int) -> Json:
        found = {"overall": {"runs": len(entry.runs), **error_counts(entry, version)}}
        for row in team_figures(entry, (), metrics=_AGGREGATES, intervals=False).to_dict("records"):
            found.setdefault(row["condition"] or "overall", {})[row["metric"]] = row["value"]
        return found

    def contents(self, entry: TeamEntry) -> str:
        runs = f"{count(len(entry.runs), 'run')} on {count(len(entry.tasks), 'task')}"
        return f"{runs}, {in_error(f'{entry.errors:,}', entry.filtered)}"

    def why_refused(self, entry: TeamEntry) -> str:
        return f"only the {SUITE} suite can be regraded there" * (entry.suite != SUITE)

    def why_unranked(self, entry: TeamEntry) -> str:
        if interview.interviews(entry) and not interview.why_unranked(entry):
            return ""
        return (interview.why_unranked if _only_interviews(entry) else why_unranked)(entry)

    def conditions(self, entry: TeamEntry) -> list[str]:
        return in_order(entry.runs["condition"])

    def between_conditions(self, entry: TeamEntry, first: str, second: str) -> Iterator[Json]:
        sides = instance_scores(entry, first), instance_scores(entry, second)
        for row in paired_differences(*sides, tested()):
            yield {"within": entry.name, **row, "note": ", ".join(remarks([entry], [entry]))}

    def between_models(self, one: TeamEntry, other: TeamEntry) -> Iterator[Json]:
        notes = remarks([one, other], [one, other])
        same = [key for key, met in one.instances.items() if other.instances.get(key) == met]
        # A result file names its runs' tasks and seeds. A summary has no settings, and no seeds.
        suites = {side.suite.partition(":")[0] for side in (one, other) if side.settings}
        if suites == {"published", "original"}:
            same, notes = list(one.instances), ["another harness", *notes]
        elif (one.suite, one.protocol) != (other.suite, other.protocol):
            return
        note = ", ".join(notes)
        for condition in self.conditions(one):
            first, second = (instance_scores(entry, condition) for entry in (one, other))
            for row in paired_differences(first[first.index.isin(same)], second, tested()):
                yield {"within": condition, **row, "note": note}

    def ranks(self) -> Iterator[tuple[str, TeamEntry, Rank, Json]]:
        for number, board in enumerate(team_boards(self.entries), 1):
            for team, rank in board.ranks.items():
                rows = team_figures(public_part(team), (), metrics=[TEAM_SCORE.name])
                figure = dict(rows[rows["condition"] == FULL].iloc[0])
                yield f"{number}: {board.suite}", team, rank, figure
        for number, asked in enumerate(interview.interview_boards(self.entries), 1):
            for team, rank in asked.ranks.items():
                part = interview.board_part(team, RANKED, is_ranked=True)
                figure = dict(team_figures(part, (), metrics=[interview.SCORE.name]).iloc[0])
                yield f"interview {number}: answered by {asked.answerer}", team, rank, figure

    @cached_property
    def views(self) -> dict[TeamEntry, TeamView]:
        return {entry: TeamView(entry) for entry in self.entries}

    @cached_property
    def boards(self) -> list[TeamBoardView]:
        found = team_boards(entry for entry in self.entries if not _only_interviews(entry))
        if not self.is_public:
            return [TeamBoardView(board, self.views, is_public=False) for board in _by_suite(found)]
        boards = [TeamBoardView(board, self.views) for board in found]
        titles = [board.title for board in boards]
        for number, (board, title) in enumerate(zip(boards, titles, strict=True)):
            if titles.count(title) > 1:
                board.title += f", board {titles[: number + 1].count(title)}"
        return boards

    @cached_property
    def interview_boards(self) -> list[InterviewBoardView]:
        found = interview.interview_boards(self.entries)
        return [InterviewBoardView(board, self.is_public) for board in found]

    def overviews(self) -> list[Bars]:
        return [*super().overviews(), *(board.overview() for board in self.interview_boards[:1])]

    def runs(self, document: Json, entry: TeamEntry) -> Iterator[tuple[str, Json]]:
        for run in sorted(document["runs"], key=lambda run: condition_order(run["condition"])):
            yield run["task"], team_run(run)

    def teams(self, entries: Sequence[TeamEntry]) -> list[tuple[str, Json]]:
        defined = [pair for entry in entries for pair in entry.conditions.items()]
        custom = [
            (condition_title(name), team)
            if allowance_of(name) is None
            else ("Interview", team | {"questions": None})
            for name, team in defined
            if name not in PUBLISHED
        ]
        return [pair for place, pair in enumerate(custom) if pair not in custom[:place]]

    def findings(self) -> Iterator[Table]:
        for entry in (entry for entry in self.entries if entry.kind == "published"):
            for table in self.views[entry].with_errors() or [self.views[entry].teamwork()]:
                caption = f"{table.caption} {protocol_statement(entry)}"
                yield replace(table, title=f"{table.title}: {entry.name}", caption=caption)

    def paper(self, stems: Mapping[Entry, str]) -> Iterator[Item]:
        for number, board in enumerate(self.boards, 1):
            prefix = self.name if number == 1 else f"{self.name}{number}"
            items: list[Item] = [*board.rankings(), board.roles(), board.distribution()]
            items += [board.conditions_chart(), board.cost_chart()]
            for item in items:
                yield named(item, prefix, board.title, " ".join(board.statements))
        for number, asked in enumerate(self.interview_boards, 1):
            prefix = self.name if number == 1 else f"{self.name}{number}"
            shown: list[Item] = [*asked.rankings(), asked.curves()]
            yield from (named(item, prefix, asked.title) for item in shown)
        if not self.entries:
            tasks = pd.DataFrame(map(asdict, list_tasks()), columns=["category", "difficulty"])
            yield named(task_distribution(tasks, "The installed suite."), self.name)
        for entry, view in self.views.items():
            items = [*view.tables(), view.conditions_chart(), view.task_map()]
            for item in items:
                yield named(item, f"team_{stems[entry]}", entry.name, protocol_statement(entry))

    def data(self) -> Iterator[tuple[str, pd.DataFrame]]:
        teams = {entry.name: entry for entry in self.entries}
        tasks = {
            n: task_scores(e).drop(columns="languages").reset_index() for n, e in teams.items()
        }
        yield self.name, stacked({name: team_figures(entry) for name, entry in teams.items()})
        yield f"{self.name}_tasks", stacked(tasks)
        yield f"{self.name}_roles", role_effects(self.entries)


def _only_interviews(entry: TeamEntry) -> bool:
    """Such an entry is no incomplete one of the five conditions' board."""
    asked = interview.interviews(entry)
    return bool(asked) and set(entry.conditions) <= {*asked, ORACLE}


def _by_suite(boards: list[TeamBoard]) -> Iterator[TeamBoard]:
    """A study varies the protocol on purpose. Ranks hold only within one, and so are dropped."""
    for suite in dict.fromkeys(board.suite for board in boards):
        first, *others = own = [board for board in boards if board.suite == suite]
        entries = [entry for board in own for entry in board.entries]
        yield TeamBoard(suite, "", entries) if others else first
