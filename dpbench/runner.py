"""Plays episodes against a user's model function."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from itertools import islice
from queue import SimpleQueue
from typing import TextIO

from dpbench.core.types import AgentDecision, BenchmarkConfig, EpisodeResult, LLMCallRecord
from dpbench.evaluation.logger import ExperimentLogger
from dpbench.game import Game, Turn
from dpbench.models.calling import call_model
from dpbench.replies import read_reply
from dpbench.transcript import episode_text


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


class _Table:
    """A game in progress, and the calls made for it."""

    def __init__(self, config: BenchmarkConfig, episode: int, logger: ExperimentLogger | None):
        self.game = Game(config.rules, config.random_seed or 0, episode)
        self._config = config
        self._prompts = config.prompts
        self._logger = logger
        self._rounds: list[list[LLMCallRecord]] = []

    def ask(self, turn: Turn) -> LLMCallRecord:
        prompts = self._prompts.render(turn, self.game.rules)
        return call_model(self._config.model_fn, turn.seat, *prompts)

    def play(self, calls: list[LLMCallRecord]) -> None:
        self._rounds.append(calls)
        parser = self._config.parser
        step = self.game.play([read_reply(call.response, parser) for call in calls])
        if step and self._logger:
            rounds = self._rounds[-len(step.talk) - 1 :]
            self._logger.log_step(self.game.episode, step, self.game.meals, rounds)

    def result(self) -> EpisodeResult:
        episode = self.game.record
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
            all_llm_calls=[call for calls in self._rounds for call in calls],
            deadlock_events=len(episode.deadlock_timesteps),
            rules=self.game.rules,
        )


def _run(
    config: BenchmarkConfig,
    episodes: Iterable[int],
    verbose: bool,
    logger: ExperimentLogger | None,
    console: TextIO | None,
) -> list[EpisodeResult]:
    tables = (_Table(config, episode, logger) for episode in episodes)
    # Unless asked for more, call the function no more widely than the original does.
    threads = config.concurrency or (1 if config.rules.sequential else config.num_philosophers)
    if threads == 1:
        finished = _play_in_turn(tables)
    else:
        finished = _play_together(tables, threads, open_tables=config.concurrency or 1)
    results = []
    for table in finished:
        results.append(table.result())
        if logger:
            logger.log_episode(table.game.record, results[-1])
        if verbose:
            print(episode_text(table.game.record, thinking=config.show_reasoning), file=console)
    return sorted(results, key=lambda result: result.episode_id)


def _play_in_turn(tables: Iterator[_Table]) -> Iterator[_Table]:
    """Make every call on the caller's own thread."""
    for table in tables:
        while not table.game.over:
            table.play([table.ask(turn) for turn in table.game.turns()])
        yield table


def _play_together(tables: Iterator[_Table], threads: int, open_tables: int) -> Iterator[_Table]:
    """Make calls on a pool of threads, and yield each table as its game ends."""
    pool = ThreadPoolExecutor(threads, thread_name_prefix="dpbench")
    answered: SimpleQueue[tuple[_Table, Future[LLMCallRecord]]] = SimpleQueue()
    asked: dict[_Table, list[Future[LLMCallRecord]]] = {}
    unanswered: dict[_Table, int] = {}

    def ask(table: _Table) -> None:
        asked[table] = [pool.submit(copy_context().run, table.ask, t) for t in table.game.turns()]
        unanswered[table] = len(asked[table])
        for future in asked[table]:
            future.add_done_callback(lambda done: answered.put((table, done)))

    try:
        for table in islice(tables, open_tables):
            ask(table)
        while asked:
            table, future = answered.get()
            future.result()  # A failed call ends the run at once.
            unanswered[table] -= 1
            if unanswered[table]:
                continue
            del unanswered[table]
            table.play([future.result() for future in asked.pop(table)])
            if not table.game.over:
                ask(table)
                continue
            yield table
            if following := next(tables, None):
                ask(following)
    finally:
        pool.shutdown(cancel_futures=True)
