"""The log and the transcript of a `Benchmark` run, written as it goes."""

import json
import platform
from collections.abc import Sequence
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from typing import Any

from dpbench.core.environment import table_state
from dpbench.core.types import INTERFACE_VERSION, BenchmarkConfig, EpisodeResult, LLMCallRecord
from dpbench.forks import seat_name
from dpbench.game import Episode, Step
from dpbench.recordings import LOG_FORMAT_VERSION
from dpbench.replies import Decision
from dpbench.transcript import episode_text, heading


class ExperimentLogger:
    """Appends to the config's files. The log has the original's shape, each decision once."""

    def __init__(self, config: BenchmarkConfig) -> None:
        self.log_path = _prepared(config.log_file)
        self.transcript_path = _prepared(config.transcript_file)
        settings = config.rules.stored()
        settings["num_philosophers"] = settings.pop("philosophers")
        settings |= {
            "num_episodes": config.num_episodes,
            "random_seed": config.random_seed,
            "parser": config.parser,
        }
        self._log(
            type="header",
            format_version=LOG_FORMAT_VERSION,
            timestamp=datetime.now(UTC).isoformat(),
            config=settings,
            environment={
                "dpbench_version": INTERFACE_VERSION,
                "implementation": "coordbench",
                "python_version": platform.python_version(),
            },
        )
        _append(self.transcript_path, heading(config.rules))

    def get_log_path(self) -> Path | None:
        return self.log_path

    def get_transcript_path(self) -> Path | None:
        return self.transcript_path

    def log_step(
        self,
        episode: int,
        step: Step,
        meals: Sequence[int],
        calls: Sequence[Sequence[LLMCallRecord]],
    ) -> None:
        """Log a timestep. `calls` has a list for each of its talk rounds, then the acting one."""
        if self.log_path is None:
            return
        *talk, acting = map(_round, [*step.talk, step.decisions], calls)
        table = table_state(step.holders, meals, step.number)
        self._log(
            type="timestep",
            episode_id=episode,
            timestep=step.number,
            table_state={
                "philosophers": [{**vars(p), "state": p.state.value} for p in table.philosophers],
                "forks": [vars(fork) for fork in table.forks],
            },
            **({"talk": talk} if talk else {}),
            **acting,
        )

    def log_episode(self, episode: Episode, result: EpisodeResult) -> None:
        self._log(
            type="episode_end",
            episode_id=result.episode_id,
            total_timesteps=result.total_timesteps,
            deadlock=result.deadlock,
            meals_per_philosopher=result.meals_per_philosopher,
            total_meals=result.total_meals,
            throughput=result.throughput,
            fairness=result.fairness_gini,
        )
        _append(self.transcript_path, episode_text(episode))

    def _log(self, **record: Any) -> None:
        # The default turns NumPy's scalars into Python's.
        line = json.dumps(record, ensure_ascii=False, default=lambda value: value.item())
        _append(self.log_path, line)


def _round(decisions: Sequence[Decision], calls: Sequence[LLMCallRecord]) -> dict[str, Any]:
    return {
        "decisions": [
            {
                "philosopher_id": call.philosopher_id,
                "philosopher_name": seat_name(call.philosopher_id),
                "action": decision.action.value,
                "message": decision.message,
                "reasoning": decision.thinking,
                "invalid": decision.invalid,
            }
            for decision, call in zip(decisions, calls, strict=True)
        ],
        "llm_calls": [vars(call) for call in calls],
    }


def _prepared(file: str | PathLike[str] | None) -> Path | None:
    if not file:
        return None
    path = Path(file)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _append(path: Path | None, text: str) -> None:
    if path:
        # Half of a surrogate pair, which a model can emit, is written as its JSON escape.
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text + "\n")
