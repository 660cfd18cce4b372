"""A table job: one agent in every seat or a mixed table, for a number of episodes."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from pydantic import TypeAdapter

from dpbench.forks import seat_name
from dpbench.game import LONGEST_MESSAGE, Game, Turn
from dpbench.metrics import EpisodeSummary, unreliable_models
from dpbench.prompts import BUILT_IN, PROMPT_FORMAT_VERSION, Prompts, variant_of
from dpbench.published import UNCOUNTED_DEADLOCKS, has_uncounted_deadlocks
from dpbench.replies import Decision, parse_reply
from dpbench.rules import RULES_VERSION, Rules
from dpbench.scripted import AGENTS, SCRIPTS
from dpbench.transcript import heading, printable
from generators.digest import digest
from leaderboard.metrics.episodes import intervals_of, values_of
from leaderboard.metrics.seating import seat_figures, table_title, total, with_models
from leaderboard.metrics.table import METRICS
from leaderboard.reading import Json
from runner.config.schema import AgentKind, ModelConfig
from runner.config.seeds import seed_value
from runner.config.values import merged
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
from runner.table.entries import free_entry, position, read_reply
from runner.table.play import EpisodeWriter, play_free, play_paid
from runner.table.replay import open_replay
from runner.table.seating import agents_of, seat_costs, with_every_seat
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


def _require_fit(model: ModelConfig, rules: Rules) -> None:
    if model.kind == "played" or (model.kind == "scripted" and model.name not in SCRIPTS):
        raise UserError(f"{model.name} cannot sit at the table.\n{suggest('', SCRIPTS)}")
    if model.kind == "scripted":
        try:
            SCRIPTS[model.name or ""](rules, 0, 0)
        except ValueError as error:
            raise UserError(f"{error}.\nChange that, or leave out model={model.name}.") from None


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
        for model in config.models:
            _require_fit(model, self.rules)
        try:
            self.prompt = variant_of(config.prompt, config.prompt_variant)
            self.prompts = _one_copy(Prompts.for_table(self.prompt, self.rules))
        except ValueError as error:
            raise UserError(str(error)) from None
        self.replay = open_replay(config.model.path) if config.model.path else None
        _ = self.identity  # Finds a wrong model name or target.

    @classmethod
    def complete(cls, values: dict[str, Any], groups: "Groups") -> dict[str, Any]:
        """A replay takes the table's settings from its file."""
        values = with_every_seat(values) if "roles" in values else values
        model = values["model"]
        if not (isinstance(model, dict) and model.get("kind") == "replay" and model.get("path")):
            return values
        replay = open_replay(str(model["path"]))
        asked = values.get("episodes", replay.episodes)
        episodes = min(asked, replay.episodes) if isinstance(asked, int) else asked
        label = model.get("label") or replay.label or Path(model["path"]).name.split(".jsonl")[0]
        fixed = replay.settings() | {"episodes": episodes, "model": model | {"label": label}}
        return {"parser": "recorded"} | values | fixed

    @property
    def condition(self) -> str:
        return self.rules.condition

    @property
    def name(self) -> str:
        return f"{self.condition}-{'mixed' if self.config.roles else model_slug(self.config.model)}"

    @property
    def agent(self) -> str:
        return table_title(model.title for model in self.config.models)

    @property
    def agent_kind(self) -> AgentKind:
        return self.config.models[0].agent_kind if self.is_free else "model"

    @property
    def is_free(self) -> bool:
        return all(model.is_free for model in self.config.models)

    @cached_property
    def agents(self) -> dict[str, Json]:
        """Who has each seat of a mixed table, or of the one that is replayed."""
        return self.replay.agents if self.replay else agents_of(self.config)

    def model_at(self, position: Mapping[str, Any]) -> ModelConfig:
        return self.config.model_of(position["seat"])

    @property
    def variant(self) -> str:
        return str(self.config.episodes)

    def content(self) -> Mapping[str, Any]:
        config = self.config
        rules = {"rules": self.rules.stored(), "version": RULES_VERSION}
        if isinstance(config.seed, str):  # Another secret is another seed.
            rules["held_out"] = digest(seed_value(config.seed))
        if self.replay:
            return rules | {"replay": self.replay.digest, "parser": config.parser}
        agent = {"seats" if config.roles else "model": self._identities}
        if self.is_free:
            return rules | agent
        return rules | agent | {"prompts": self.prompts_digest, "parser": config.parser}

    @property
    def _identities(self) -> Any:
        found = [model_identity(model) for model in self.config.models]
        return found if self.config.roles else found[0]

    @property
    def prompts_digest(self) -> str:
        return digest([*self.prompts.files(False).values(), PROMPT_FORMAT_VERSION])

    def provenance(self) -> dict[str, Any]:
        return {
            "rules_version": RULES_VERSION,
            "model": digest(self._identities),
            "prompts": None if self.is_free else self.prompts_digest,
            "table_seed": self._table_seed,
        } | ({"agents": self.agents} if self.agents else {})

    def stored_config(self) -> dict[str, Any]:
        stored = super().stored_config()
        del stored["show_published"], stored["seats"], stored["prompt_variant"]
        if not stored["roles"]:
            del stored["roles"]
        return stored | {"prompt": self.prompt if self.prompt in BUILT_IN else "prompts"}

    def stored_files(self) -> Mapping[str, str]:
        if self.is_free and self.prompt in BUILT_IN:
            return {}
        files = self.prompts.files(self.rules.communication)
        return {f"prompts/{name}": text for name, text in files.items()}

    def call_bounds(self) -> Sequence[CallBound]:
        rules, models = self.rules, self.config.models
        turns = rules.rounds_allowed * rules.philosophers * rules.communication_rounds
        # A token has at least a byte of a prompt, and a message may fill a whole reply.
        template = len("".join(self.prompts.files(False).values()).encode()) + 100

        def prompt(reply: int) -> int:
            message = reply if rules.communication else 0
            if rules.is_second_release:  # It cuts a message, and labels it.
                message = rules.communication * (4 * LONGEST_MESSAGE + 20)
            remembered = 60 * rules.philosophers if rules.shares_memory else 100 + 3 * message
            return template + 2 * message + rules.memory_window * remembered

        # A seat reads its neighbours' messages, so the longest reply of any model counts.
        limits = [limits_to_try(one) or [most_output_tokens(one, None) or 0] for one in models]
        usual, longest = (prompt(max(own[end] for own in limits)) for end in (0, -1))
        calls = turns * self.config.episodes // len(models)
        return [CallBound(model, calls, usual, longest) for model in models]

    def reuse(self, result: Result) -> Result | None:
        held, wanted = result.details["episodes"], self.config.episodes
        if len(held) < wanted:
            return None
        if len(held) == wanted and all(m.key in result.metrics and not m.measure for m in METRICS):
            return result
        figures = self._figures([EpisodeSummary(**episode) for episode in held[:wanted]])
        if len(held) == wanted:  # A metric may be newer than the run.
            metrics = merged(result.metrics, figures.metrics)
            return result.model_copy(update={"metrics": metrics, "intervals": figures.intervals})
        note = f"{self.title}: shown over the first {wanted} of the {len(held)} stored episodes"
        figures.notes.append(note)
        return result.model_copy(update=figures.model_dump(exclude={"provenance"}))

    async def run(self, run: "Run") -> Outcome:
        usage = Usage()
        by_seat = {seat: Usage() for seat, one in self.config.mixed.items() if not one.is_free}
        draft = run.folder / f".{TRANSCRIPT}"
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as transcript:
            transcript.write(f"{self.title}\n{heading(self.rules)}")
            for seat, agent in self.agents.items():
                transcript.write(f"{seat}: {printable(agent['title'])}\n")
            writer = EpisodeWriter(transcript, self.agents)
            if self.is_free:
                await self._play_free(run, writer)
            else:
                await self._play_paid(run, writer, usage, by_seat)
        draft.replace(run.folder / TRANSCRIPT)
        outcome = self._figures(writer.summaries)
        outcome.metrics |= self.costs(run.folder, outcome.metrics) | {
            "cut_replies": usage.cut_replies,
            "total_tokens_cached": usage.tokens_cached,
            "total_tokens_reasoning": usage.tokens_reasoning,
        }
        outcome.provenance = {"model_ids": sorted(usage.model_ids), "sent": usage.sent}
        if by_seat:
            outcome.provenance["sent_by_seat"] = {seat: own.sent for seat, own in by_seat.items()}
        for seat, own in by_seat.items():
            outcome.notes += own.notes(self.config.mixed[seat], f"roles.{seat}")
        outcome.notes += [] if self.config.roles else usage.notes(self.config.model)
        return outcome

    def costs(self, folder: Path, metrics: Mapping[str, Any]) -> dict[str, Any]:
        model = self.config.model
        if not self.agents:
            paid = [] if model.is_free else [reply for _, reply in billed_replies(folder)]
            return {"total_cost_usd": total_cost(paid, model)}
        costs = dict.fromkeys(self.agents, 0.0) | seat_costs(self.config, folder)
        seats = {seat: metrics["seats"][seat] | {"cost_usd": cost} for seat, cost in costs.items()}
        return {"total_cost_usd": total(costs.values()), **with_models(self.agents, seats)}

    @cached_property
    def _table_seed(self) -> int:
        """Drives ties and backoff. It is stored, so it must not give a held-out seed away."""
        seed = self.config.seed
        return seed if isinstance(seed, int) else derive_seed(seed_value(seed))

    def _script(self, seat: int, episode: int) -> Callable[[Turn], Decision]:
        repeat, name = self.config.repeat, self.config.model_of(seat).name or ""
        seed = derive_seed(self._table_seed, repeat) if repeat else self._table_seed
        return SCRIPTS[name](self.rules, seed, episode)

    def _free_agent(self, episode: int) -> Callable[[Turn], Decision]:
        if self.replay:
            return self.replay.agent(self.config.parser)
        scripts = [self._script(seat, episode) for seat in range(len(self.config.models))]
        return (lambda turn: scripts[turn.seat](turn)) if self.config.roles else scripts[0]

    async def _play_free(self, run: "Run", writer: EpisodeWriter) -> None:
        config, replay = self.config, self.replay
        run.journal.clear()
        for number in range(config.episodes):
            game, decide = Game(self.rules, self._table_seed, number), self._free_agent(number)
            episode = play_free(game, decide, run.journal, self.agent_kind)
            if replay and config.parser == "recorded":
                replay.require_same_ending(episode)
            writer.add(episode)
            run.done = (number + 1) / config.episodes
            await asyncio.sleep(0)

    async def _play_paid(
        self, run: "Run", writer: EpisodeWriter, usage: Usage, by_seat: Mapping[str, Usage]
    ) -> None:
        config, rules = self.config, self.rules
        step_share = 1 / (config.episodes * rules.timesteps_allowed)
        # A new attempt is a new sample, which a provider that honours seeds would not give.
        sample = [self._table_seed, config.repeat, run.attempt]

        def has_action(reply: Reply) -> bool:
            return not parse_reply(reply.text, config.parser, truncated=True).invalid

        async def ask(turn: Turn) -> Decision:
            model, place = config.model_of(turn.seat), position(turn)
            if model.is_free:
                decision = self._script(turn.seat, turn.episode)(turn)
                if run.journal.get(place) is None:
                    run.journal.add(place, free_entry(decision, model.agent_kind))
                return decision
            system, user = self.prompts.render(turn, rules)
            messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
            seat = seat_name(turn.seat) if by_seat else ""
            request = Request(messages, seed=derive_seed(sample, place), suffices=has_action)
            try:
                reply = await run.ask(model, place, request, rules.philosophers, seat)
            except ContextFullError as error:
                raise UserError(window_too_small(error)) from None
            usage.add(reply)
            if by_seat:
                by_seat[seat].add(reply)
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
        metrics = values_of(episodes, self.rules) | seat_figures(self.agents, episodes)
        causes = sum((Counter(episode.invalid_causes) for episode in episodes), Counter())
        counted = ", ".join(f"{number} {cause}" for cause, number in causes.most_common())
        titles = {agent["model"]: agent["title"] for agent in self.agents.values()}
        notes = []
        for model, share in unreliable_models(episodes).items():
            whose = f"the replies of {titles[model]}" if titles else "its replies"
            notes.append(
                f"{self.title} is unreliable: {share:.0%} of {whose} gave no action and played "
                f"as WAIT ({'at the whole table, ' * bool(titles)}{counted})."
            )
        if has_uncounted_deadlocks(self.rules) and metrics["deadlock_count"]:
            notes.append(UNCOUNTED_DEADLOCKS)
        unused = None if self.agents else {"__all__": {"seats"}}
        return Outcome(
            metrics=metrics,
            intervals=intervals_of(episodes, self.rules),
            details={
                "invalid_causes": dict(causes),
                "episodes": _EPISODES.dump_python(list(episodes), mode="json", exclude=unused),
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
        if all(job.is_free for job in jobs):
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
