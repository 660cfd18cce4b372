"""A sweep's figures beside those of one of the original TeamBench's result files."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from rich.console import Console

from leaderboard.conditions import SEATS
from leaderboard.metrics.team import FLOOR
from leaderboard.submission.rules import follows_original
from leaderboard.text import count, one_line
from runner.config.published import published_entry
from runner.console import say
from runner.store.flags import is_flagged
from runner.store.result import Result
from runner.summary import as_typed, swept_values

_DIFFERENCES = (
    "The prompts, the notices and the tools' descriptions are in our words.",
    "Roles are isolated and have no network. There, the Executor can read the spec and the "
    "expected values, a command can install packages, and the Verifier's can change the work.",
    "Every attestation reaches the grader. There, the Oracle's does not, which lowers its score.",
    "A fault of a provider, or of a grader on the untouched workspace, is unscored. There it is 0.",
    "Tasks run in our images, with other versions of their packages.",
)


class BesidePublished:
    def __init__(self) -> None:
        self._rows: dict[tuple[str, str, str], list[dict[str, Any]]] = defaultdict(list)
        """By file, team and all else that keeps runs apart."""
        self._typed: dict[tuple[str, str, str], list[str]] = {}
        self._follows_original = False

    def add(self, job: Any, result: Result) -> None:
        config = job.config
        self._follows_original |= follows_original(dict(config.team))
        if not config.published or result.status != "ok":
            return
        models = [getattr(config.roles, seat) for seat in SEATS]
        team = " / ".join(model.title for model in models)
        if all(model == models[0] for model in models):
            team = models[0].title
        apart = repr([models, config.team, config.tasks_dir])
        key = config.published, team + " (flagged)" * is_flagged(result), apart
        swept = swept_values(result).items()
        self._typed[key] = as_typed({k: v for k, v in swept if k not in ("model", "condition")})
        place = {"task": config.task, "seed": config.seed, "condition": job.condition}
        scores = {k: result.metrics.get(k) for k in ("pass", "partial_score", FLOOR.name)}
        self._rows[key].append(place | scores)

    def print(self, console: Console) -> None:
        for key in sorted(self._rows):
            _print_beside(console, key[0], " ".join([key[1], *self._typed[key]]), self._rows[key])
        if self._follows_original:
            say(console, "These differences from the original's harness remain:")
            for difference in _DIFFERENCES:
                say(console, f"- {difference}")
        elif self._rows:
            say(
                console,
                "These runs do not follow its harness. +experiment=teambench_original does.",
            )


def _print_beside(console: Console, file: str, team: str, rows: list[dict[str, Any]]) -> None:
    from leaderboard.stats.original import entry_of, usual_id
    from leaderboard.terminal import print_tables
    from leaderboard.views.published import beside_published
    from leaderboard.views.wording import protocol_statement

    theirs = published_entry(file)
    places = list(theirs.runs[["task", "seed", "condition"]].itertuples(index=False, name=None))
    ours = [((usual_id(row["task"]), row["seed"], row["condition"]), row) for row in rows]
    if not (both := {place for place, _ in ours} & set(places)):
        say(console, f"{file} has none of the tasks, seeds and conditions that {team} finished.")
        return
    own = entry_of([row for place, row in ours if place in both], team)
    kept = replace(theirs, runs=theirs.runs[[place in both for place in places]])
    table = beside_published(kept, {"Ours": own})
    floor = own.runs.groupby("task")[FLOOR.name].mean().mean()
    caption = (
        f"On the tasks, seeds and conditions that both have: {len(kept.runs):,} of the file's "
        f"{count(len(places), 'run')}. An untouched workspace with an attestation scores "
        f"{floor:.3f} on them here. {table.caption} Published: {protocol_statement(theirs)}"
    )
    console.print()
    print_tables([replace(table, title=one_line(f"{team} beside {theirs.name}"), caption=caption)])
