"""A table job: one agent in every seat, for a number of episodes."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from pydantic import TypeAdapter

from dpbench.game import Game, Turn
from dpbench.metrics import EpisodeSummary
from dpbench.prompts import BUILT_IN, PROMPT_FORMAT_VERSION, Prompts
from dpbench.replies import Decision, parse_reply
from dpbench.rules import RULES_VERSION
from dpbench.scripted import AGENTS
from dpbench.transcript import heading
from generators.digest import digest
from leaderboard.metrics.episodes import intervals_of, values_of
from leaderboard.metrics.table import METRICS
from runner.config.seeds import seed_value
from runner.errors import UserError
from runner.job import CallBound, Job, Summary, Tracked
from runner.models import ContextFullError, Reply, Request
from runner.models.billing import billed_replies, total_cost
from runner.models.explanations import window_too_small
from runner.models.identity import model_identity, model_slug
from runner.models.output_limits import limits_to_try
from runner.models.sizes import most_output_tokens
from runner.models.usage import Usage
from runner.seeds import derive_seed
from runner.store.result import Outcome, Result
from runner.table.config import TableConfig
from runner.table.entries import position, read_reply
from runner.table.play import EpisodeWriter, play_free, play_paid
from runner.table.replay import open_replay
from runner.table.summary import TableSummary
from runner.table.tracked import TRANSCRIPT, track
from runner.text import suggest

if TYPE_CHECKING:
    from runner.config.groups import Groups
    from runner.run import Run

_EPISODES = TypeAdapter(list[EpisodeSummary])

T = TypeVar("T")


def _one_copy(value: T) -> T:
    """Thousands of jobs have equal rules and prompts."""
    return cast(T, _first_equal(value))


@lru_cache(maxsize=256, typed=True)
def _first_equal(value: object) -> object:
    return value


class TableJob(Job[TableConfig]):
    benchmark = "dpbench"
    subject = "the dining table"
    tasks = ("dining",)
    metrics = METRICS
    config_type = TableConfig
    default_condition = "sim_nc"
    default_models = tuple(AGENTS)

    def __init__(self, config: TableConfig) -> None:
        super().__init__(config)
        self.rules = _one_copy(config.rules)
        model = config.model
        if model.kind == "played" or (model.kind == "scripted" and model.name not in AGENTS):
            raise UserError(f"{model.name} cannot sit at the table.\n{suggest('', AGENTS)}")
        try:
            self.prompts = _one_copy(Prompts.load(config.prompt, self.rules.communication))
        except ValueError as error:
            raise UserError(str(error)) from None
        self._replay = open_replay(model.path) if model.path else None
        _ = self.identity  # Finds a wrong model name or target.

    @classmethod
    def complete(cls, values: dict[str, Any], groups: "Groups") -> dict[str, Any]:
        """A replay takes the table's settings from its file."""
        model = values["model"]
        if not (isinstance(model, dict) and model.get("kind") == "replay" and model.get("path")):
            return values
        replay = open_replay(str(model["path"]))
        asked = values.get("episodes", replay.episodes)
        episodes = min(asked, replay.episodes) if isinstance(asked, int) else asked
        label = model.get("label") or replay.model or Path(model["path"]).name.split(".jsonl")[0]
        fixed = replay.settings() | {"episodes": episodes, "model": model | {"label": label}}
        return {"parser": "recorded"} | values | fixed

    @property
    def condition(self) -> str:
        return self.rules.condition

    @property
    def name(self) -> str:
        return f"{self.condition}-{model_slug(self.config.model)}"

    @property
    def variant(self) -> str:
        return str(self.config.episodes)

    def content(self) -> Mapping[str, Any]:
        config = self.config
        rules = {"rules": asdict(self.rules), "version": RULES_VERSION}
        if isinstance(config.seed, str):  # Another secret is another seed.
            rules["held_out"] = digest(seed_value(config.seed))
        if self._replay:
            return rules | {"replay": self._replay.digest, "parser": config.parser}
        agent = {"model": model_identity(config.model)}
        if config.model.is_free:
            return rules | agent
        return rules | agent | {"prompts": self.prompts_digest, "parser": config.parser}

    @property
    def prompts_digest(self) -> str:
        return digest([self.prompts.system, self.prompts.decision, PROMPT_FORMAT_VERSION])

    def provenance(self) -> dict[str, Any]:
        return {
            "rules_version": RULES_VERSION,
            "model": digest(model_identity(self.config.model)),
            "prompts": None if self.config.model.is_free else self.prompts_digest,
            "table_seed": self._table_seed,
        }

    def stored_config(self) -> dict[str, Any]:
        stored = super().stored_config()
        del stored["show_published"]
        return stored | ({} if self.config.prompt in BUILT_IN else {"prompt": "prompts"})

    def stored_files(self) -> Mapping[str, str]:
        if self.config.model.is_free and self.config.prompt in BUILT_IN:
            return {}
        suffix = "_comm.txt" if self.rules.communication else ".txt"
        return {f"prompts/{part}{suffix}": text for part, text in asdict(self.prompts).items()}

    def call_bounds(self) -> Sequence[CallBound]:
        rules, model = self.rules, self.config.model
        turns = rules.rounds_allowed * rules.philosophers * rules.communication_rounds
        # A token has at least a byte of a prompt, and a message may fill a whole reply.
        template = len(self.prompts.system.encode() + self.prompts.decision.encode()) + 100

        def prompt(reply: int) -> int:
            message = reply if rules.communication else 0
            is_shared = rules.memory_scope == "table"
            remembered = 60 * rules.philosophers if is_shared else 100 + 3 * message
            return template + 2 * message + rules.memory_window * remembered

        limits = limits_to_try(model) or [most_output_tokens(model, None) or 0]
        calls = turns * self.config.episodes
        return [CallBound(model, calls, prompt(limits[0]), prompt(limits[-1]))]

    def reuse(self, result: Result) -> Result | None:
        held, wanted = result.details["episodes"], self.config.episodes
        if len(held) < wanted:
            return None
        if len(held) == wanted and not any(metric.measure for metric in METRICS):
            return result
        figures = self._figures([EpisodeSummary(**episode) for episode in held[:wanted]])
        if len(held) == wanted:  # A metric may be newer than the run.
            update = {"metrics": result.metrics | figures.metrics, "intervals": figures.intervals}
            return result.model_copy(update=update)
        note = f"{self.title}: shown over the first {wanted} of the {len(held)} stored episodes"
        figures.notes.append(note)
        return result.model_copy(update=figures.model_dump(exclude={"provenance"}))

    async def run(self, run: "Run") -> Outcome:
        usage = Usage()
        draft = run.folder / f".{TRANSCRIPT}"
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as transcript:
            transcript.write(f"{self.title}\n{heading(self.rules)}")
            writer = EpisodeWriter(transcript)
            if self.config.model.is_free:
                await self._play_free(run, writer)
            else:
                await self._play_paid(run, writer, usage)
        draft.replace(run.folder / TRANSCRIPT)
        outcome = self._figures(writer.summaries)
        outcome.metrics |= self.costs(run.folder, outcome.metrics) | {
            "cut_replies": usage.cut_replies,
            "total_tokens_cached": usage.tokens_cached,
            "total_tokens_reasoning": usage.tokens_reasoning,
        }
        outcome.provenance = {"model_ids": sorted(usage.model_ids), "sent": usage.sent}
        outcome.notes += usage.notes(self.config.model)
        return outcome

    def costs(self, folder: Path, metrics: Mapping[str, Any]) -> dict[str, Any]:
        model = self.config.model
        paid = [] if model.is_free else [reply for _, reply in billed_replies(folder)]
        return {"total_cost_usd": total_cost(paid, model)}

    @cached_property
    def _table_seed(self) -> int:
        """Drives ties and backoff. It is stored, so it must not give a held-out seed away."""
        seed = self.config.seed
        return seed if isinstance(seed, int) else derive_seed(seed_value(seed))

    async def _play_free(self, run: "Run", writer: EpisodeWriter) -> None:
        config, rules = self.config, self.rules
        seed = derive_seed(self._table_seed, config.repeat) if config.repeat else self._table_seed
        run.journal.clear()
        for number in range(config.episodes):
            if self._replay:
                decide = self._replay.agent(config.parser)
            else:
                decide = AGENTS[config.model.name or ""](rules, seed, number)
            game = Game(rules, self._table_seed, number)
            writer.add(play_free(game, decide, run.journal, self.agent_kind))
            run.done = (number + 1) / config.episodes
            await asyncio.sleep(0)

    async def _play_paid(self, run: "Run", writer: EpisodeWriter, usage: Usage) -> None:
        config, rules = self.config, self.rules
        step_share = 1 / (config.episodes * rules.timesteps_allowed)
        # A new attempt is a new sample, which a provider that honours seeds would not give.
        sample = [self._table_seed, config.repeat, run.attempt]

        def has_action(reply: Reply) -> bool:
            return not parse_reply(reply.text, config.parser, truncated=True).invalid

        async def ask(turn: Turn) -> Decision:
            system, user = self.prompts.render(turn, rules)
            messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
            place = position(turn)
            request = Request(messages, seed=derive_seed(sample, place), suffices=has_action)
            try:
                reply = await run.ask(config.model, place, request, threads=rules.philosophers)
            except ContextFullError as error:
                raise UserError(window_too_small(error)) from None
            usage.add(reply)
            return read_reply(reply, config.parser)

        def stepped(steps: int = 1) -> None:
            run.done += steps * step_share

        async def play_in_turn(numbers: Iterator[int]) -> None:
            for number in numbers:
                episode = await play_paid(Game(rules, self._table_seed, number), ask, stepped)
                stepped(rules.timesteps_allowed - episode.timesteps)
                writer.add(episode)

        calls_each = 1 if rules.sequential else rules.philosophers
        side_by_side = min(config.episodes, 2 * max(config.concurrency or 0, 100) // calls_each + 2)
        numbers = iter(range(config.episodes))
        async with asyncio.TaskGroup() as tables:
            for _ in range(side_by_side):
                tables.create_task(play_in_turn(numbers))

    def _figures(self, episodes: Sequence[EpisodeSummary]) -> Outcome:
        metrics = values_of(episodes, self.rules)
        causes = sum((Counter(episode.invalid_causes) for episode in episodes), Counter())
        notes = []
        if metrics["unreliable"]:
            counted = ", ".join(f"{number} {cause}" for cause, number in causes.most_common())
            notes.append(
                f"{self.title} is unreliable: {metrics['invalid_action_rate']:.0%} of its replies "
                f"gave no action and played as WAIT ({counted})."
            )
        return Outcome(
            metrics=metrics,
            intervals=intervals_of(episodes, self.rules),
            details={
                "invalid_causes": dict(causes),
                "episodes": _EPISODES.dump_python(list(episodes), mode="json"),
            },
            notes=notes,
        )

    @classmethod
    def figures(cls, result: Result) -> dict[str, float | None]:
        values = result.metrics
        if any(metric.key not in values for metric in METRICS):
            episodes = [EpisodeSummary(**episode) for episode in result.details["episodes"]]
            values = values_of(episodes, TableConfig.model_validate(result.config).rules)
        return {metric.key: values[metric.key] for metric in METRICS}

    @classmethod
    def jobs_in_flight(cls, jobs: Sequence[Self]) -> int:
        if all(job.config.model.is_free for job in jobs):
            return 1
        return max(32, min(256, (jobs[0].config.concurrency or 0) // 10))

    @classmethod
    def summary(cls) -> Summary:
        return TableSummary()

    @classmethod
    def warm_up(cls) -> None:
        import runner.table.picture  # noqa: F401

    @classmethod
    def track(cls, folder: Path, result: Result, artifacts: Path) -> Tracked:
        return track(folder, result, artifacts)
