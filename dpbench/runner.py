"""Plays episodes against a user's model function."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import partial
from threading import Lock
from typing import Any, TextIO

from dpbench.calling import call_model
from dpbench.core.types import AgentDecision, BenchmarkConfig, EpisodeResult, LLMCallRecord
from dpbench.evaluation.logger import ExperimentLogger
from dpbench.game import Episode, Game, Step, Turn
from dpbench.loop import play
from dpbench.replies import Decision, read_reply
from dpbench.rules import Rules
from dpbench.transcript import episode_text

_Map = Callable[[Callable[[Any], Any], Iterable[Any]], list[Any]]


def run_episode(
    config: BenchmarkConfig,
    episode_id: int,
    verbose: bool = False,
    logger: ExperimentLogger | None = None,
    console: TextIO | None = None,
) -> EpisodeResult:
    (result,) = _run(config, [episode_id], verbose, logger, console)
    return result


def run_experiment(
    config: BenchmarkConfig, console: TextIO | None = None
) -> tuple[list[EpisodeResult], ExperimentLogger | None]:
    """Play all episodes. Verbose output goes to the `console` stream, or standard output."""
    logger = ExperimentLogger(config) if config.log_file or config.transcript_file else None
    verbose = config.verbose or config.show_reasoning
    return _run(config, range(config.num_episodes), verbose, logger, console), logger


def _run(
    config: BenchmarkConfig,
    numbers: Iterable[int],
    verbose: bool,
    logger: ExperimentLogger | None,
    console: TextIO | None,
) -> list[EpisodeResult]:
    rules, prompts, writing = config.rules, config.prompts, Lock()

    def call(turn: Turn) -> LLMCallRecord:
        return call_model(config.model_fn, turn.seat, *prompts.render(turn, rules))

    def play_episode(number: int) -> EpisodeResult:
        game = Game(rules, config.random_seed or 0, number)
        rounds: list[list[LLMCallRecord]] = []

        def decide(game: Game) -> list[Decision]:
            rounds.append(map_calls(call, game.turns()))
            return [read_reply(made.response, config.parser) for made in rounds[-1]]

        def log_step(step: Step) -> None:
            if logger:
                with writing:
                    logger.log_step(number, step, game.meals, rounds[-len(step.talk) - 1 :])

        episode = play(game, decide, log_step)
        result = _result(episode, rounds, rules)
        with writing:
            if logger:
                logger.log_episode(episode, result)
            if verbose:
                print(episode_text(episode, thinking=config.show_reasoning), file=console)
        return result

    # Unless asked for more, call the function no more widely than the original does.
    calls_at_once = config.concurrency or (1 if rules.sequential else rules.philosophers)
    failures: list[BaseException] = []
    with (
        suppress(_SkippedError),
        _threads(calls_at_once, failures) as map_calls,
        _threads(config.concurrency or 1, failures) as map_episodes,
    ):
        return map_episodes(play_episode, numbers)
    raise failures[0]


def _result(episode: Episode, rounds: list[list[LLMCallRecord]], rules: Rules) -> EpisodeResult:
    return EpisodeResult(
        episode_id=episode.number,
        total_timesteps=episode.timesteps,
        deadlock=episode.deadlock,
        deadlock_timestep=min(episode.deadlock_timesteps, default=None),
        meals_per_philosopher=episode.meals,
        total_meals=sum(episode.meals),
        all_decisions=[
            AgentDecision(seat, d.action, d.message, d.thinking, invalid=d.invalid)
            for step in episode.steps
            for seat, d in zip(step.seats, step.decisions, strict=True)
        ],
        all_llm_calls=[call for calls in rounds for call in calls],
        deadlock_events=len(episode.deadlock_timesteps),
        rules=rules,
    )


class _SkippedError(Exception):
    """Work was not begun, because other work had failed."""


@contextmanager
def _threads(count: int, failures: list[BaseException]) -> Iterator[_Map]:
    """A `map` on so many threads, or on the caller's own. After a failure it begins nothing."""
    context = copy_context()

    def attempt(function: Callable[[Any], Any], item: Any) -> Any:
        if failures:
            raise _SkippedError
        try:
            return context.copy().run(function, item)
        except BaseException as error:
            failures.append(error)
            raise

    def map_in_turn(function: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
        return [function(item) for item in items]

    def map_together(function: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
        return list(pool.map(partial(attempt, function), items))

    with ThreadPoolExecutor(count, thread_name_prefix="dpbench") as pool:
        try:
            yield map_in_turn if count == 1 else map_together
        except BaseException as error:  # Such as Ctrl-C, which only the caller's thread gets.
            failures.append(error)
            raise
