"""The second level: the submitted model, run by the maintainers on secret seeds."""

from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dpbench.rules import Rules
from leaderboard.conditions import CONDITIONS, SEATS
from leaderboard.entries import Entry, TableEntry, TeamEntry
from leaderboard.interview import INTERVIEW, RANKED, RANKED_QUESTIONS
from leaderboard.reading import Json
from leaderboard.stats.held_out import table_gaps, team_gaps
from leaderboard.text import count
from runner import cli
from runner.config.overrides import quoted
from runner.config.seeds import seed_value
from runner.errors import JobError, UserError
from runner.store.flags import read_flags
from runner.store.result import read_result
from runner.team.tasks.suite import Suite
from runner.verify.allowed import NotRunnableError, allow_list, model_overrides

_SEATS_AT_A_TABLE = (3, 5, 10)


@dataclass
class HeldOutRun:
    """Of one submission. The same command again resumes it from `output_dir`."""

    output_dir: Path
    budget_usd: float
    config_dirs: Sequence[Path]
    tasks_dir: Path | None

    def gaps(self, entry: Entry) -> list[Json]:
        assert isinstance(entry, TeamEntry | TableEntry)
        if entry.flags:
            raise NotRunnableError("its runs are flagged")
        try:
            seed_value("holdout-0")
        except UserError as error:
            raise NotRunnableError(str(error).splitlines()[0].rstrip(".")) from None
        found = self._team(entry) if isinstance(entry, TeamEntry) else self._table(entry)
        try:
            gaps = list(found)
        except UserError as error:  # The other submissions still get their turn.
            raise JobError(" ".join(str(error).split())) from None
        if not gaps:
            raise NotRunnableError("it has no standard condition with the default prompts")
        return gaps

    def _team(self, entry: TeamEntry) -> Iterator[Json]:
        """All is checked before the first call is paid for."""
        finished = entry.runs[entry.runs["status"] == "ok"]
        conditions = [name for name in CONDITIONS if name in set(finished["condition"])]
        five = self._team_sweep(entry, conditions, [f"condition={','.join(conditions)}"])
        asking = [f"condition={INTERVIEW}", f"team.questions={RANKED_QUESTIONS}"]
        asked = self._team_sweep(entry, [RANKED], asking)
        roles = entry.conditions.get(RANKED, {}).get("roles")
        if asked and self._first_job(asked).provenance()["roles"] != roles:
            raise NotRunnableError("its interview is not this release's")
        results = self._sweep(five) if five else []
        results += [own | {"condition": RANKED} for own in (self._sweep(asked) if asked else [])]
        yield from team_gaps(entry, results) if results else ()

    def _team_sweep(self, entry: TeamEntry, conditions: list[str], own: list[str]) -> list[str]:
        """Its overrides, or none where the entry has finished no task in these conditions."""
        allowed, runs = allow_list(self.config_dirs), entry.runs
        played = set(runs["task"][(runs["status"] == "ok") & runs["condition"].isin(conditions)])
        # Both lists are ours. The submission only says which of their items to leave out.
        if not (tasks := [task for task in Suite(self.tasks_dir).task_ids if task in played]):
            return []
        overrides = [f"task={','.join(tasks)}", *own]
        for seat in SEATS:
            overrides += model_overrides(f"roles.{seat}", entry.models[seat], allowed)
        if self.tasks_dir:
            overrides.append(f"tasks_dir={quoted(str(self.tasks_dir))}")
        if self._first_job(overrides).provenance()["protocol"] != entry.protocol:
            raise NotRunnableError("its protocol is not this release's default")
        return overrides

    def _table(self, entry: TableEntry) -> Iterator[Json]:
        if entry.is_mixed:
            raise NotRunnableError("it is a mixed table")
        model = model_overrides("model", entry.models["philosopher"], allow_list(self.config_dirs))
        for setting, label in entry.labels.items():
            rules, sample = setting.rules, entry.samples[setting]
            is_standard = rules == Rules(rules.philosophers, rules.mode, rules.communication)
            if not (is_standard and rules.philosophers in _SEATS_AT_A_TABLE and sample.episodes):
                continue
            condition = (
                f"{'seq' if rules.sequential else 'sim'}_{'c' if rules.communication else 'nc'}"
            )
            overrides = [*model, f"condition={condition}", f"philosophers={rules.philosophers:d}"]
            prompts = self._first_job(overrides).prompts_digest
            if setting.prompts in (None, prompts) and setting.parser == "default":
                yield from table_gaps(label, sample, self._sweep(overrides))

    def _first_job(self, overrides: list[str]) -> Any:
        return cli.plan(overrides, self.config_dirs)[0]

    def _sweep(self, overrides: list[str]) -> list[Json]:
        """What a sweep prints goes to a file: a workflow's log is public."""
        own = ["seeds=holdout", "tracking=false", f"output_dir={quoted(str(self.output_dir))}"]
        self.output_dir.mkdir(parents=True, exist_ok=True)
        log = self.output_dir / "sweep.log"
        with log.open("a", encoding="utf-8") as file, redirect_stdout(file), redirect_stderr(file):
            report = cli.run([*overrides, *own, f"budget_usd={self.budget_usd}"], self.config_dirs)
        if report.interrupted:
            raise KeyboardInterrupt
        if report.exit_code:
            cause = report.stopped_by or f"{count(len(report.errors), 'run')} ended in error"
            raise JobError(f"{cause.splitlines()[0]} (see {log}). The same command resumes")
        found = {folder: result for folder in report.folders if (result := read_result(folder))}
        if flagged := sum(bool(read_flags(*run)) for run in found.items()):
            raise JobError(
                f"{self.output_dir} holds {count(flagged, 'flagged run')} (see {log}). "
                "Another --output-dir pays for new ones"
            )
        results = found.values()
        spent = sum(result.metrics["total_cost_usd"] or 0 for result in results)
        self.budget_usd = max(0, self.budget_usd - spent)
        return [result.model_dump() for result in results]
