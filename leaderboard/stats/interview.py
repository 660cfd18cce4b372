"""The interview's boards. Each has one answerer, since a pair of models could share a code."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from generators.digest import digest
from leaderboard.conditions import in_order
from leaderboard.entries import PUBLIC_SEEDS, SUITE, Entry, TeamEntry
from leaderboard.interview import ANSWERER, RANKED, RANKED_QUESTIONS, TASKS, allowance_of
from leaderboard.metrics.team import every_metric
from leaderboard.stats.blocks import blocks_of
from leaderboard.stats.boards import Rank, team_boards
from leaderboard.stats.significance import paired_rank_ranges

SCORE = every_metric()["partial_score"]
_DUE = len(TASKS) * len(PUBLIC_SEEDS)


@dataclass
class InterviewBoard:
    suite: str
    answerer: str
    entries: list[TeamEntry] = field(default_factory=list)
    ranks: dict[TeamEntry, Rank] = field(default_factory=dict)


def interviews(entry: TeamEntry) -> list[str]:
    """Its conditions that are the built-in interview, by their allowance."""
    return in_order(name for name in entry.conditions if allowance_of(name) is not None)


def board_part(entry: TeamEntry, condition: str, is_ranked: bool) -> TeamEntry:
    """One condition's runs. A rank is over the board's tasks and seeds, which nobody can choose."""
    runs, tasks = entry.runs[entry.runs["condition"] == condition], entry.tasks
    if is_ranked:
        runs = runs[runs["task"].isin(TASKS) & runs["seed"].isin(PUBLIC_SEEDS)]
        tasks = tasks.reindex(TASKS)
    return replace(entry, runs=runs, tasks=tasks)


def why_unranked(entry: TeamEntry) -> str:
    if entry.kind != "model":
        return f"a {entry.kind} agent"
    if entry.flags:
        return "flagged"
    runs = board_part(entry, RANKED, is_ranked=True).runs
    held = len(runs.loc[runs["status"] == "ok", ["task", "seed"]].drop_duplicates())
    if held < _DUE or entry.suite != SUITE:
        return f"incomplete, with {held} of {_DUE} results at {RANKED_QUESTIONS} questions"
    return ""


def interview_boards(entries: Iterable[Entry]) -> list[InterviewBoard]:
    asking = [entry for entry in entries if isinstance(entry, TeamEntry) and interviews(entry)]
    boards = [board for shared in team_boards(asking) for board in _split(shared.entries)]
    for board in boards:
        ranked = [entry for entry in board.entries if not why_unranked(entry)]
        blocks = (blocks_of(board_part(entry, RANKED, is_ranked=True)) for entry in ranked)
        ranges = paired_rank_ranges([own.mean(SCORE.name, RANKED) for own in blocks])
        board.ranks = dict(zip(ranked, ranges, strict=True))
    return sorted(boards, key=lambda board: (board.suite != SUITE, -len(board.ranks)))


def _split(entries: list[TeamEntry]) -> Iterator[InterviewBoard]:
    """Entries that share a protocol may still differ in the answerer, prompts or interfaces."""
    boards: list[tuple[InterviewBoard, dict[object, object]]] = []
    for entry in entries:
        answerer, runs = entry.models[ANSWERER], entry.runs.dropna(subset="interface")
        own: dict[object, object] = {
            "answerer": (answerer["identity"], answerer["name"]),
            "team": digest(entry.conditions[interviews(entry)[0]] | {"questions": None}),
        }
        own.update(
            zip(zip(runs["task"], runs["seed"], strict=True), runs["interface"], strict=True)
        )
        fitting = (pair for pair in boards if all(pair[1].get(k, v) == v for k, v in own.items()))
        if not (pair := next(fitting, None)):
            is_live = answerer["kind"] in ("litellm", "python")
            title = answerer["title"] + f" ({answerer['kind']})" * (not is_live)
            boards.append(pair := (InterviewBoard(entry.suite, title), {}))
        pair[0].entries.append(entry)
        pair[1].update(own)
    return (board for board, _ in boards)
