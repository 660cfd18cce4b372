"""A benchmark with every default: one model, some prompts, and a number for each metric."""

import re
import shutil
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import ConfigDict, field_validator

from generators.digest import digest
from leaderboard.folders import JOURNAL
from leaderboard.text import slug
from runner.config.defaults import read_defaults
from runner.config.schema import JobConfig, ModelConfig, Settings
from runner.config.seeds import seed_value
from runner.errors import UserError
from runner.job import CallBound, Job, Summary, Tracked
from runner.models import Reply, Request
from runner.models.billing import billed_replies, total_cost
from runner.models.identity import model_identity, model_slug
from runner.models.sizes import window
from runner.models.usage import Usage
from runner.seeds import derive_seed
from runner.store.journal import read_entries
from runner.store.result import Outcome, Result
from runner.summary import MeansSummary

if TYPE_CHECKING:
    from runner.run import Run

_NAME = re.compile(r"[A-Za-z][\w-]{0,59}", re.ASCII)
"""As a submission needs it."""


class Condition(Settings):
    """Any further key of a condition's file is one of its attributes."""

    model_config = ConfigDict(extra="allow")

    benchmark: str
    name: str


class SimpleConfig(JobConfig):
    condition: Condition

    @field_validator("model")
    @classmethod
    def _with_sampling(cls, model: ModelConfig) -> ModelConfig:
        return model.with_defaults(**read_defaults("sampling")["dpbench"])


class SimpleJob(Job[SimpleConfig]):
    """A subclass sets `benchmark`, `metrics` and `most_calls`, and writes `play`."""

    config_type = SimpleConfig
    most_calls: ClassVar[int]
    """In one run, for `dry_run=true`."""
    version: ClassVar[int] = 1
    """Raise it when a change of code changes what the model is asked."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if name := vars(cls).get("benchmark"):
            cls.tasks = vars(cls).get("tasks", (name,))
            cls.default_condition = vars(cls).get("default_condition", name)

    def __init__(self, config: SimpleConfig) -> None:
        super().__init__(config)
        if not (self.metrics and hasattr(self, "most_calls")):
            raise UserError(f"{type(self).__name__} lacks metrics or most_calls.\nDeclare both.")
        if not _NAME.fullmatch(self.benchmark):
            raise UserError(
                f"{self.benchmark!r} cannot name a benchmark.\n"
                "Use a letter, and then up to 59 letters, digits, _ or -."
            )
        if config.model.is_free and config.model.name not in self.default_models:
            raise UserError(
                f"{config.model.title} cannot play {self.benchmark}.\n"
                "Name a model, or a function of yours: model=python model.target=FILE:FUNCTION"
            )
        self.seed = seed_value(config.seed)
        _ = self.identity  # Finds a wrong model name or target.

    @abstractmethod
    async def play(self, run: "Run") -> dict[str, Any]:
        """Returns each metric's value by its key. Any other item is published with the run."""

    async def ask(self, run: "Run", prompt: str, **position: int | str) -> str:
        """The model's reply. Each call of a run needs a position of its own, such as `seat=1`."""
        seed = derive_seed(self.seed, self.config.repeat, run.attempt, position)
        request = Request([{"role": "user", "content": prompt}], seed=seed)
        return (await run.ask(self.config.model, position, request)).text or ""

    async def run(self, run: "Run") -> Outcome:
        found, usage = await self.play(run), Usage()
        for entry in read_entries(run.folder / JOURNAL):
            usage.add(Reply.from_entry(entry))
        metrics = {metric.key: metric.of({"metrics": found}) for metric in self.metrics}
        totals = {
            "total_llm_calls": usage.calls,
            "total_tokens_in": usage.tokens_in,
            "total_tokens_out": usage.tokens_out,
            "cut_replies": usage.cut_replies,
        }
        return Outcome(
            metrics=metrics | totals | self.costs(run.folder, metrics),
            details={"public": {key: found[key] for key in found if key not in metrics}},
            provenance={"model_ids": sorted(usage.model_ids), "sent": usage.sent},
            notes=usage.notes(self.config.model),
        )

    @property
    def condition(self) -> str:
        return self.config.condition.name

    @property
    def name(self) -> str:
        return f"{slug(self.condition)}-{model_slug(self.config.model)}"

    @property
    def title(self) -> str:
        return f"{self.config.task} " * (len(self.tasks) != 1) + super().title

    def content(self) -> Mapping[str, Any]:
        own = self.config.model_dump(mode="json", exclude=JobConfig.model_fields.keys() - {"task"})
        model = model_identity(self.config.model)
        return own | {"model": model, "seed": digest(self.seed), "version": self.version}

    def provenance(self) -> dict[str, Any]:
        model = digest(model_identity(self.config.model))
        return super().provenance() | {"model": model, "version": self.version}

    def call_bounds(self) -> Sequence[CallBound]:
        model = self.config.model
        return [CallBound(model, self.most_calls, window(model), window(model))]

    def reuse(self, result: Result) -> Result | None:
        """A run with other metrics is played again from its journal, which costs nothing."""
        return result if result.provenance["metrics"] == self.provenance()["metrics"] else None

    def costs(self, folder: Path, metrics: Mapping[str, Any]) -> dict[str, Any]:
        paid = (reply for _, reply in billed_replies(folder))
        return {"total_cost_usd": total_cost(paid, self.config.model)}

    @classmethod
    def summary(cls) -> Summary:
        return MeansSummary(cls.metrics)

    @classmethod
    def track(cls, folder: Path, result: Result, artifacts: Path) -> Tracked:
        shutil.copyfile(folder / JOURNAL, artifacts / JOURNAL)
        return Tracked()

    @classmethod
    def jobs_in_flight(cls, jobs: Sequence[Self]) -> int:
        return jobs[0].config.concurrency or 100
