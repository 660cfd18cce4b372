"""A submission as the statistics see it: its results, without the work behind them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd

from dpbench.metrics import EpisodeSummary, unreliable_models
from dpbench.published import AUTHORS_VARIANTS
from dpbench.rules import Rules
from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json
from leaderboard.text import slug

PUBLIC_SEEDS = (0, 1, 2)
SUITE = "coordbench"
_TRAITS = (
    *("temperature", "max_tokens", "reasoning_effort", "tool_calling"),
    *("max_tokens_cap", "seed_sent", "name"),
)

Kind = Literal["model", "scripted", "replayed", "played", "published"]


@dataclass(eq=False, repr=False, kw_only=True)
class Entry:
    benchmark: str
    title: str
    kind: Kind
    digest: str
    models: dict[str, Json]
    flags: tuple[str, ...] = ()
    """What its runs scored, though it was not the model's doing. All have a flag, or none."""
    qualifier: str = ""
    """What tells it from another entry with the same title."""
    record: Json = field(default_factory=dict)
    """What the verifier has established. It never comes from the submission."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"

    @property
    def name(self) -> str:
        """An agent that is not a live model always says so, as does a flagged one."""
        is_plain = self.kind == "model" or self.title.endswith(f"({self.kind})")
        name = self.title if is_plain else f"{self.title} ({self.kind})"
        name += " (flagged)" * bool(self.flags)
        return f"{name} [{self.qualifier}]" if self.qualifier else name

    @property
    def slug(self) -> str:
        return f"{slug(self.title)[:40]}-{self.digest[:16]}"

    @property
    def traits(self) -> dict[str, object]:
        models = self.models.values()
        return {key: _once(str(model.get(key)) for model in models) for key in _TRAITS}


@dataclass(eq=False, repr=False, kw_only=True)
class RunsEntry(Entry):
    """One that has a row for each run."""

    runs: pd.DataFrame

    @property
    def errors(self) -> int:
        return int((self.runs["status"] != "ok").sum())

    @property
    def filtered(self) -> int:
        """Of the errors."""
        return int((self.runs["cause"] == "filtered").sum())

    @property
    def cut_replies(self) -> int:
        return int(self.runs["cut_replies"].sum())


@dataclass(eq=False, repr=False, kw_only=True)
class TeamEntry(RunsEntry):
    benchmark: str = "teambench"
    suite: str
    suite_size: int
    protocol: str
    settings: Json
    conditions: dict[str, Json] = field(default_factory=dict)
    """The definition of each, where the submission has them."""
    tasks: pd.DataFrame
    """By task id: version, category, difficulty, languages."""

    @property
    def traits(self) -> dict[str, object]:
        return super().traits | {"suite": self.suite} | self.settings

    @cached_property
    def instance_rows(self) -> tuple[np.ndarray, np.ndarray]:
        """For each run, the number of its instance; for each instance, the row of its task."""
        numbers: dict[tuple[str, int], int] = {}
        keys = zip(self.runs["task"], self.runs["seed"], strict=True)
        instances = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
        return instances, self.tasks.index.get_indexer(pd.Index([task for task, _ in numbers]))

    @cached_property
    def instances(self) -> dict[tuple[str, int], tuple[str, str]]:
        """By task and seed: the task's version and the digest of what agents meet."""
        runs, versions = self.runs.dropna(subset="instance"), self.tasks["version"].to_dict()
        met = zip(runs["task"], runs["seed"], runs["instance"], strict=True)
        return {(task, seed): (versions[task], instance) for task, seed, instance in met}


@dataclass(frozen=True)
class Setting:
    """All that must be equal for table episodes to be pooled. A scripted agent has no prompts."""

    rules: Rules
    prompt: str = field(default="default", compare=False)
    prompts: str | None = None
    parser: str = "default"

    @property
    def changes(self) -> list[str]:
        """How it differs from the standard condition of its name."""
        rules = self.rules
        standard = asdict(Rules(rules.philosophers, rules.mode, rules.communication))
        changed = {key: value for key, value in asdict(rules).items() if value != standard[key]}
        if self.prompts:
            theirs = AUTHORS_VARIANTS.get(self.prompts)
            prompt = f"{theirs} (the authors')" if theirs else self.prompt
            asked = {"prompt": prompt, "parser": self.parser}
            changed |= {key: value for key, value in asked.items() if value != "default"}
        return [f"{key}={value}" for key, value in changed.items()]

    @property
    def label(self) -> str:
        return " ".join([self.rules.condition, *self.changes])


@dataclass(eq=False)
class Sample:
    """An agent's episodes in one setting, from all of its seeds, repeats and attempts."""

    setting: Setting
    episodes: list[EpisodeSummary] = field(default_factory=list)
    runs: int = 0
    errors: int = 0
    filtered: int = 0
    """Of the errors."""
    cut_replies: int = 0
    lost_episodes: int = 0
    cost_usd: float | None = 0
    seats: dict[str, Json] = field(default_factory=dict)
    """Of a mixed table: who has each seat, and what it used."""

    @property
    def is_unreliable(self) -> bool:
        return bool(unreliable_models(self.episodes))


@dataclass(eq=False, repr=False, kw_only=True)
class TableEntry(Entry):
    benchmark: str = "dpbench"
    samples: dict[Setting, Sample]

    @property
    def is_mixed(self) -> bool:
        """Its figures are then those of a table, and of no one model."""
        return len(self.models) > 1 or any(sample.seats for sample in self.samples.values())

    @property
    def labels(self) -> dict[Setting, str]:
        return setting_labels(self.samples)


@dataclass(eq=False, repr=False, kw_only=True)
class CustomEntry(RunsEntry):
    """Of a benchmark that is not built in. All that is known of it comes from the submission."""

    metrics: list[Metric]
    settings: dict[str, Json]
    """By the digest in the runs' column `setting`: a `condition`, and its config's `values`."""


def setting_labels(settings: Iterable[Setting]) -> dict[Setting, str]:
    """Two sets of prompts may share a name. Then their digests tell them apart."""
    labels = {setting: setting.label for setting in settings}
    used = Counter(labels.values())
    return {
        setting: label if used[label] == 1 else f"{label} ({(setting.prompts or 'none')[:8]})"
        for setting, label in labels.items()
    }


def _once(values: Iterable[str]) -> str:
    return "/".join(dict.fromkeys(values))
