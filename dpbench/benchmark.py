"""One call from a model function to its metrics."""

import logging
from os import PathLike
from typing import Any

from dpbench.core.types import BenchmarkConfig, EpisodeResult
from dpbench.evaluation.metrics import compute_aggregate_metrics
from dpbench.models.base import ModelFunction
from dpbench.rules import Rules
from dpbench.runner import run_experiment


class Benchmark:
    @staticmethod
    def run(
        model_fn: ModelFunction,
        system_prompt: str,
        decision_prompt: str,
        philosophers: int = 5,
        episodes: int = 30,
        max_timesteps: int = 50,
        mode: str = "simultaneous",
        communication: bool = False,
        verbose: bool = False,
        show_reasoning: bool = False,
        log_file: str | PathLike[str] | None = None,
        transcript_file: str | PathLike[str] | None = None,
        seed: int | None = None,
        *,
        max_rounds: int | None = Rules.max_rounds,
        memory_window: int = Rules.memory_window,
        memory_scope: str = Rules.memory_scope,
        communication_rounds: int = Rules.communication_rounds,
        deadlock_terminal: bool = Rules.deadlock_terminal,
        backoff_threshold: int = Rules.backoff_threshold,
        backoff_probability: float = Rules.backoff_probability,
        tie_break: str = Rules.tie_break,
        release: str = Rules.release,
        parser: str = "default",
        concurrency: int | None = None,
    ) -> dict[str, Any]:
        """Play the episodes and return their metrics.

        `model_fn(system_prompt, user_prompt)` returns a string or a `ModelResponse`, and may be
        async. An exception from it ends the run. Episodes play one by one, with a call in flight
        for each acting seat; `concurrency` sets the calls in flight and lets episodes overlap.
        """
        config = BenchmarkConfig(
            model_fn=model_fn,
            system_prompt=system_prompt,
            decision_prompt=decision_prompt,
            mode=mode,
            communication=communication,
            num_philosophers=philosophers,
            num_episodes=episodes,
            max_timesteps=max_timesteps,
            verbose=verbose,
            show_reasoning=show_reasoning,
            log_file=log_file,
            transcript_file=transcript_file,
            random_seed=seed,
            max_rounds=max_rounds,
            memory_window=memory_window,
            memory_scope=memory_scope,
            communication_rounds=communication_rounds,
            deadlock_terminal=deadlock_terminal,
            backoff_threshold=backoff_threshold,
            backoff_probability=backoff_probability,
            tie_break=tie_break,
            release=release,
            parser=parser,
            concurrency=concurrency,
        )
        return Benchmark.run_with_config(config)[1]

    @staticmethod
    def run_with_config(config: BenchmarkConfig) -> tuple[list[EpisodeResult], dict[str, Any]]:
        """Play the episodes, and return them with their metrics."""
        results, _ = run_experiment(config)
        metrics = compute_aggregate_metrics(results, config.communication)
        if metrics.get("unreliable"):
            logging.getLogger("dpbench").warning(
                "%.1f%% of the replies named no single action and were played as WAIT, so these "
                "results are unreliable. Look at the replies with log_file=...",
                100 * metrics["invalid_action_rate"],
            )
        return results, metrics
