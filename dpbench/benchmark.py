"""One call from a model function to its metrics."""

import logging
from os import PathLike
from typing import Any

from dpbench.core.types import BenchmarkConfig, EpisodeResult
from dpbench.evaluation.metrics import compute_aggregate_metrics
from dpbench.models.base import ModelFunction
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
        **options: Any,
    ) -> dict[str, Any]:
        """Play the episodes and return their metrics.

        `model_fn(system_prompt, user_prompt)` returns a string or a `ModelResponse`, and may be
        async. An exception from it ends the run. Episodes play one by one, with a call in flight
        for each acting seat; `concurrency` sets the calls in flight and lets episodes overlap.
        The `options` are the keyword-only fields of `BenchmarkConfig`.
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
            **options,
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
