"""A team job: one instance of a task, under one condition, with a model in each seat."""

import shutil
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from generators.digest import digest
from leaderboard.folders import JOURNAL
from leaderboard.metrics.team import METRICS
from runner import sandbox
from runner.config.schema import AgentKind, ModelConfig
from runner.config.seeds import seed_value
from runner.job import CallBound, Job, Summary, Tracked
from runner.models.billing import billed_replies, summed, total_cost
from runner.models.identity import model_identity, model_slug
from runner.models.sizes import window
from runner.store.result import Outcome, Result, read_result
from runner.team.agents import lineup
from runner.team.agents.agent import writes_calls_in_text
from runner.team.config import TeamConfig
from runner.team.containers import thread_pools
from runner.team.containers.provenance import add_engine, keep_soft_limits
from runner.team.containers.readiness import require_containers
from runner.team.definitions import with_definitions, with_seats
from runner.team.explain import add_explanation, require_rules
from runner.team.identity import (
    condition_label,
    protocol_digest,
    protocol_settings,
    questions_allowed,
    team_content,
    team_digest,
)
from runner.team.play.environment import Environment
from runner.team.play.team_run import TeamRun
from runner.team.protocol import prompts
from runner.team.results.outcome import outcome_of
from runner.team.results.summary import TeamSummary
from runner.team.results.trace import traces_of
from runner.team.results.transcript import TRANSCRIPT, write_transcript
from runner.team.tasks.folder import SCORE, write_meta, write_score
from runner.team.tasks.order import Block, mixed
from runner.team.tasks.source import Digests, Score, Source
from runner.team.tasks.suite import Suite
from runner.team.tasks.work import WORK

if TYPE_CHECKING:
    from rich.console import Console

    from runner.config.groups import Groups
    from runner.run import Run
    from runner.store.folder import Attempt

_CONFIRMED = "timeout_confirmed"


class TeamJob(Job[TeamConfig]):
    benchmark = "teambench"
    subject = "team tasks"
    example_task = "S1_hidden_spec"
    metrics = METRICS
    config_type = TeamConfig
    default_condition = "full"

    def __init__(self, config: TeamConfig) -> None:
        super().__init__(config)
        self.suite = Suite(config.tasks_dir)
        self.suite.require(config.task)
        lineup.check(config, self.suite)
        if config.explain:
            require_rules(self.suite, config.task)
        _ = config.team.software  # Finds a wrong package name.

    @classmethod
    def complete(cls, values: dict[str, Any], groups: "Groups") -> dict[str, Any]:
        defined = with_definitions(lineup.with_recorded_settings(values), groups)
        return lineup.with_recorded_labels(with_seats(defined, groups))

    @property
    def condition(self) -> str:
        return condition_label(self.config.roster)

    @property
    def name(self) -> str:
        slugs = [model_slug(model) for model in self.config.models]
        return f"{self.condition}-{slugs[0] if len(set(slugs)) == 1 else '+'.join(slugs)}"

    @property
    def agent(self) -> str:
        titles = {seat: model.title for seat, model in self.config.seated.items()}
        if len(set(titles.values())) == 1:
            return self.config.models[0].title
        return ", ".join(f"{seat}: {title}" for seat, title in titles.items())

    @property
    def agent_kind(self) -> AgentKind:
        kinds = {model.agent_kind for model in self.config.models}
        order: tuple[AgentKind, ...] = ("played", "scripted", "replayed", "model")
        return next(kind for kind in order if kind in kinds)

    @property
    def title(self) -> str:
        return f"{self.config.task} {super().title}"

    def content(self) -> Mapping[str, Any]:
        config = self.config
        has_solution = any(lineup.is_reference(model) for model in config.models)
        return {
            "task": config.task,
            "instance": self._digests.instance,
            "time_limit_sec": config.team.time_limit_sec or self._source.info.time_limit_sec,
            "solution": self._digests.solution if has_solution else None,
            "agents": {seat: lineup.identity(model) for seat, model in config.seated.items()},
            **team_content(config),
            **self._interface,
        }

    def provenance(self) -> dict[str, Any]:
        config, info = self.config, self._source.info
        settings, members = protocol_settings(config), config.roster.members
        return {
            "suite": self.suite.name(config.task),
            "suite_tasks": len(self.suite.task_ids),
            "task": {
                "task_id": info.task_id,
                "version": info.version,
                "category": info.category,
                "difficulty": info.difficulty,
                "languages": list(info.languages),
            },
            "instance": self._digests.instance,
            "grader": self._digests.grader,
            "protocol": protocol_digest(settings),
            "settings": settings,
            "team": team_digest(config.roster),
            "questions": questions_allowed(config),
            **self._interface,
            "roles": {name: role.model_dump(mode="json") for name, role in members.items()},
            "agents": {
                seat: {"title": model.title, "identity": digest(model_identity(model))}
                for seat, model in config.seated.items()
            },
        }

    def stored_config(self) -> dict[str, Any]:
        return {key: value for key, value in super().stored_config().items() if key != "explain"}

    def stored_files(self) -> Mapping[str, str]:
        return {f"prompts/{name}": text for name, text in prompts.sources().items()}

    async def locate(self) -> Path:
        return await thread_pools.in_thread(thread_pools.TASKS, lambda: self.first_folder)

    def call_bounds(self) -> Sequence[CallBound]:
        """A turn may make any number of tool calls, so only the window bounds a prompt."""
        config, team, roster = self.config, self.config.team, self.config.roster
        opening = self._source.text_size(seed_value(config.seed)) // 2 + 1500
        result = (team.output_chars + team.error_chars) // 2 + 100
        bounds: list[CallBound] = []
        for role in roster.longest_run:
            asked = roster.roles[role].asks if team.questions else None
            # At worst each question is a round of its own, and its answer is asked for twice.
            rounds = team.questions * roster.interviews(role)
            answers = [(asked, roster.roles[asked].turns + 2 * rounds)] if asked else []
            for name, turns in [(role, roster.turns(role) + rounds), *answers]:
                if name not in config.condition.scripted:
                    model = config.model_of(name)
                    reply = model.max_tokens if isinstance(model.max_tokens, int) else 0
                    # A message from each phase, and on average half of this one's turns.
                    usual = opening + reply * len(bounds) + (reply + result) * (turns - 1) // 2
                    bounds.append(CallBound(model, turns, usual, window(model)))
        return bounds

    def model_at(self, position: Mapping[str, Any]) -> ModelConfig:
        return self.config.model_of(position["role"])

    def costs(self, folder: Path, metrics: Mapping[str, Any]) -> dict[str, Any]:
        paid = list(billed_replies(folder))
        roles = {}
        for role, figures in metrics["roles"].items():
            model = self.model_at({"role": role})
            cost = total_cost((reply for at, reply in paid if at["role"] == role), model)
            # What a player's own agent costs is unknown to us.
            roles[role] = figures | {"cost_usd": None if model.kind == "played" else cost}
        return {"total_cost_usd": summed(r["cost_usd"] for r in roles.values()), "roles": roles}

    def reuse(self, result: Result) -> Result | None:
        # A timeout that was not tried twice may have been a busy machine's.
        is_unsure = _timed_out(result.details.get("score")) and _CONFIRMED not in result.provenance
        is_same = result.provenance.get("grader") == self._digests.grader
        return result if is_same and not is_unsure else None

    def answer_in(self, attempt: "Attempt") -> Result | None:
        result = super().answer_in(attempt)
        return None if result and self.config.explain and "rules" not in result.details else result

    async def run(self, run: "Run") -> Outcome:
        config, folder = self.config, run.folder
        generate = partial(self._source.problem, seed_value(config.seed), config.team, folder)
        problem = await thread_pools.in_thread(thread_pools.INSTANCES, generate)
        write_meta(folder, self._run_meta())
        if problem.floor:
            await thread_pools.in_thread(thread_pools.GRADERS, problem.floor)
        keep_soft_limits(folder)

        def show_progress(phases: int) -> None:
            run.done = min(0.9, phases / (len(config.condition.phases) + 0.5))

        async with Environment(folder, run.journal, config, problem) as environment:
            played = TeamRun(
                config, problem, lineup.agents_of(config, problem, run), environment, show_progress
            )
            page = partial(
                write_transcript, folder, self.agent, self.agent_kind, self.condition, played
            )
            try:
                await played.play()
                work = await environment.work()
                is_due = config.condition.attested_by is not None
                grade = partial(problem.grade, work, is_due, config.team)
                score = self._standing_score(folder)
                score = score or await thread_pools.in_thread(thread_pools.GRADERS, grade)
            except Exception as error:
                if not (folder / SCORE).exists():
                    await thread_pools.in_thread(thread_pools.FILES, partial(page, error=error))
                raise
            outcome = outcome_of(played, score)
            outcome.metrics |= self.costs(folder, outcome.metrics)
            add_engine(outcome, folder)
            if _timed_out(score):
                outcome.provenance[_CONFIRMED] = True
            write_score(folder, score)
            await thread_pools.in_thread(thread_pools.FILES, partial(page, work, outcome))
            image = partial(sandbox.image_digest, problem.software)
            outcome.provenance["image_digest"] = await thread_pools.in_thread(
                thread_pools.FILES, image
            )
        if config.explain:
            await add_explanation(folder, config, work, outcome)
        return outcome

    def _standing_score(self, folder: Path) -> Score | None:
        """A run that is played again only to be explained keeps its score."""
        result = read_result(folder)
        return result.details.get("score") if result and self.reuse(result) else None

    def _run_meta(self) -> dict[str, Any]:
        config = self.config
        return {
            "task_id": config.task,
            "seed": config.seed,
            "condition": self.condition,
            "attested_by": config.condition.attested_by,
            "agent": self.agent,
            "seats_in_text": [
                s for s, model in config.seated.items() if writes_calls_in_text(model)
            ],
            "tasks_dir": str(self.suite.root) if config.tasks_dir else None,
            "team": config.team.model_dump(mode="json"),
        }

    @property
    def _source(self) -> Source:
        return self.suite.source(self.config.task)

    @property
    def _digests(self) -> Digests:
        return self._source.digests(seed_value(self.config.seed))

    @property
    def _interface(self) -> dict[str, str | None]:
        return {"interface": self._digests.interface} if self.config.roster.can("interface") else {}

    @property
    def _block(self) -> Block:
        config = self.config
        return Block(self._source.info.category, config.task, str(config.seed), config.repeat)

    @classmethod
    def in_order(cls, jobs: Sequence[Self]) -> Sequence[Self]:
        suites: dict[Path, Suite] = {}
        for job in jobs:  # One for the sweep, so that each task is read once.
            job.suite = suites.setdefault(job.suite.root, job.suite)
        places = {block: place for place, block in enumerate(mixed(job._block for job in jobs))}
        return sorted(jobs, key=lambda job: places[job._block])

    @classmethod
    def jobs_in_flight(cls, jobs: Sequence[Self]) -> int:
        if all(model.is_free for job in jobs for model in job.config.models):
            return min(thread_pools.most_runs(), 3 * thread_pools.cores())
        calls = jobs[0].config.concurrency or 100  # More runs: some are always in their tools.
        return min(thread_pools.most_runs(), calls + 2 * thread_pools.cores())

    @classmethod
    def prepare(cls, jobs: Sequence[Self], console: "Console") -> None:
        for software, output_dir in {(j.config.team.software, j.config.output_dir) for j in jobs}:
            require_containers(software, Path(output_dir).expanduser())

    @classmethod
    def summary(cls) -> Summary:
        return TeamSummary()

    @classmethod
    def track(cls, folder: Path, result: Result, artifacts: Path) -> Tracked:
        for name in (TRANSCRIPT, WORK, JOURNAL):
            if (folder / name).is_file():
                shutil.copyfile(folder / name, artifacts / name)
        task, details = result.provenance.get("task", {}), result.details
        tags = {
            "suite": result.provenance.get("suite"),
            "category": task.get("category"),
            "difficulty": task.get("difficulty"),
            "verdict": details.get("verdict"),
            "failure_modes": ", ".join(details.get("failure_modes", []))[:4000],
            "limits_hit": ", ".join(details.get("limits_hit", [])),
        }
        known = {name: value for name, value in tags.items() if value}
        return Tracked(known, traces=traces_of(folder, result))


def _timed_out(score: Score | None) -> bool:
    checks = (score or {}).get("checks", ())
    return any(check["detail"].endswith("hit the time limit") for check in checks)
