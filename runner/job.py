"""What a benchmark gives the runner. A new benchmark is one `Job` class and its conditions.

`runner.simple.SimpleJob` has a default for nearly everything here.
"""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from generators.digest import digest
from leaderboard.metrics.metric import Metric
from runner.config.schema import SWEEP_KEYS, AgentKind, JobConfig, ModelConfig
from runner.errors import UserError
from runner.store.result import Outcome, Result
from runner.text import suggest

if TYPE_CHECKING:
    from rich.console import Console

    from runner.config.groups import Groups
    from runner.run import Run
    from runner.store.folder import Attempt
    from runner.trace import Trace

BENCHMARKS = {"dpbench": "runner.table.job:TableJob", "teambench": "runner.team.job:TeamJob"}
"""The first is the default. A package adds its own as an entry point of `ENTRY_POINTS`."""
ENTRY_POINTS = "coordbench.benchmarks"

ConfigT = TypeVar("ConfigT", bound=JobConfig)


class CallBound(NamedTuple):
    """The most that a job can ask of one model."""

    model: ModelConfig
    calls: int
    usual_prompt: int
    """The tokens of one, if no reply is cut and each turn makes one tool call."""
    longest_prompt: int


@dataclass
class Tracked:
    """What MLflow gets beyond the config and the result."""

    tags: dict[str, str] = field(default_factory=dict)
    series: dict[str, list[float | None]] = field(default_factory=dict)
    traces: "Iterable[Trace] | None" = None
    """Only the first is taken, unless the user asks for all. None gives the journal's replies."""


class Summary(Protocol):
    """The table at the end of a sweep. It keeps only what it prints: a sweep may be huge."""

    def add(self, job: Any, result: Result) -> None: ...

    def print(self, console: "Console") -> None: ...


class Job(ABC, Generic[ConfigT]):
    """One resolved config. Making one is cheap and finds bad input; the rest waits its turn."""

    benchmark: ClassVar[str]
    subject: ClassVar[str] = "another benchmark"
    """What its conditions are for, in an error's words."""
    config_type: ClassVar[type[JobConfig]]
    default_condition: ClassVar[str]
    default_models: ClassVar[tuple[str, ...]] = ()
    tasks: ClassVar[tuple[str, ...]] = ()
    """Those that it plays. The first is the default. Empty: any that no other benchmark lists."""
    example_task: ClassVar[str] = "NAME"
    metrics: ClassVar[Sequence[Metric]] = ()
    """The first one ranks."""

    def __init__(self, config: ConfigT) -> None:
        self.config = config
        self.attempts: Any = None
        """Where `runner.resume.attempts` keeps what it has found for the sweep."""

    @classmethod
    def complete(cls, values: dict[str, Any], groups: "Groups") -> dict[str, Any]:
        """Adjust the composed values before they are validated."""
        return values

    @property
    @abstractmethod
    def condition(self) -> str: ...

    @property
    @abstractmethod
    def name(self) -> str:
        """The readable part of the folder's name. Jobs with the same content have the same one."""

    @abstractmethod
    def content(self) -> Mapping[str, Any]:
        """All that the agents meet, as JSON values. Equal content shares its recorded calls."""

    @abstractmethod
    def call_bounds(self) -> Sequence[CallBound]: ...

    @abstractmethod
    def reuse(self, result: Result) -> Result | None:
        """A finished run's answer to this job, or None if it must be extended or regraded."""

    @abstractmethod
    async def run(self, run: "Run") -> Outcome:
        """Play from the start. What the journal holds is neither asked nor done again."""

    @abstractmethod
    def costs(self, folder: Path, metrics: Mapping[str, Any]) -> dict[str, Any]:
        """The metrics that hold a run's cost, at this job's prices."""

    def model_at(self, position: Mapping[str, Any]) -> ModelConfig:
        """Who is called at this position of the journal."""
        return self.config.model

    @classmethod
    @abstractmethod
    def summary(cls) -> Summary: ...

    @classmethod
    @abstractmethod
    def track(cls, folder: Path, result: Result, artifacts: Path) -> Tracked:
        """Write a run's MLflow artifacts into an empty folder."""

    @classmethod
    @abstractmethod
    def jobs_in_flight(cls, jobs: Sequence[Self]) -> int: ...

    @classmethod
    def figures(cls, result: Result) -> dict[str, float | None]:
        """Each metric by its key, also one that was declared after the run had finished."""
        return {metric.key: metric.of(dict(result)) for metric in cls.metrics}

    @classmethod
    def in_order(cls, jobs: Sequence[Self]) -> Sequence[Self]:
        return jobs

    @classmethod
    def prepare(cls, jobs: Sequence[Self], console: "Console") -> None:
        """Check and build what the jobs need. Called once, before the first one that must run."""

    @classmethod
    def warm_up(cls) -> None:
        """Import what `track` needs, while the writer waits for its first run."""

    @property
    def agent(self) -> str:
        return self.config.model.title

    @property
    def agent_kind(self) -> AgentKind:
        return self.config.model.agent_kind

    @property
    def title(self) -> str:
        repeat = f" repeat {self.config.repeat}" if self.config.repeat else ""
        return f"{self.agent} {self.condition} seed {self.config.seed}{repeat}"

    def stored_config(self) -> dict[str, Any]:
        """The config that reruns this job anywhere, with the files of `stored_files`."""
        return self.config.model_dump(mode="json", exclude=set(SWEEP_KEYS))

    def provenance(self) -> dict[str, Any]:
        """What is known before the job runs, and is therefore also stored with an error.

        With its metrics declared there, a run can be read where the benchmark is not installed.
        """
        return {"metrics": [metric.to_json() for metric in self.metrics]}

    def stored_files(self) -> Mapping[str, str]:
        return {}

    @cached_property
    def identity(self) -> str:
        caps = [model.max_tokens_cap for model in self.config.models]
        is_capped = any(isinstance(cap, int) for cap in caps)
        return digest([self.uncapped_identity, caps]) if is_capped else self.uncapped_identity

    @cached_property
    def uncapped_identity(self) -> str:
        return digest([self.benchmark, self.content(), self.config.seed, self.config.repeat])

    def answer_in(self, attempt: "Attempt") -> Result | None:
        """What the attempt already holds for this job, or None if the job must run."""
        return self.reuse(attempt.result) if attempt.result and attempt.is_finished else None

    @property
    def variant(self) -> str:
        """Tells apart jobs of one sweep that share a folder, such as 10 and 20 episodes."""
        return ""

    async def locate(self) -> Path:
        """`first_folder`. A benchmark whose content is slow to make can do that in a thread."""
        return self.first_folder

    @property
    def output_dir(self) -> Path:
        return Path(self.config.output_dir).expanduser()

    @property
    def first_folder(self) -> Path:
        """Where its first attempt is opened. `Attempts` knows where each is now."""
        repeat = f"-repeat{self.config.repeat}" if self.config.repeat else ""
        name = f"{self.name}-seed{str(self.config.seed)[:20]}{repeat}-{self.identity[:12]}"
        return self.output_dir / self.config.task / name


def distinct(jobs: Sequence[Job[Any]]) -> list[Job[Any]]:
    """One job for each run that is asked for."""
    return list({(job.first_folder, job.variant): job for job in jobs}.values())


def benchmarks() -> dict[str, str]:
    """Each known benchmark's name, and where its `Job` is."""
    return BENCHMARKS | {name: at for name, at in _installed().items() if name not in BENCHMARKS}


@cache
def _installed() -> dict[str, str]:
    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}


def job_type(benchmark: object) -> type[Job[Any]]:
    """The name may be a stranger's, so it is looked up and never imported."""
    if (place := BENCHMARKS.get(str(benchmark)) or _installed().get(str(benchmark))) is None:
        hint = suggest(str(benchmark), benchmarks())
        raise UserError(f"the condition names no known benchmark.\nSet condition.benchmark. {hint}")
    try:
        found: type[Job[Any]] = pkgutil.resolve_name(place)
    except (ImportError, AttributeError, ValueError) as error:
        raise UserError(
            f"the benchmark {benchmark} is registered as {place}, which does not load: {error}\n"
            "Install its package, or correct that name."
        ) from None
    return found


def find_benchmark(task: str | None, condition: object) -> tuple[type[Job[Any]], str]:
    """The benchmark that plays a composed config, and its task. Either argument may be None.

    The condition decides. Without one the task does, and the caller adds `default_condition`.
    """
    default_task = job_type(next(iter(BENCHMARKS))).tasks[0]
    if not condition:
        return _owner(task or default_task), task or default_task
    condition = condition if isinstance(condition, Mapping) else {}
    kind = job_type(condition.get("benchmark"))
    if not task or task == default_task:  # The config's own default is not a choice.
        task = kind.tasks[0] if kind.tasks else default_task
    if task in kind.tasks or not (kind.tasks or _owner(task).tasks):
        return kind, task
    owner, named = _owner(task), f"condition={condition.get('name')}"
    fix = (
        f"Use task={kind.tasks[0]}" if kind.tasks else f"Add a task, as in task={kind.example_task}"
    )
    raise UserError(
        f"{named} is for {kind.subject}, and the task is {task}.\n"
        f"{fix}, or use a condition for {owner.subject}, "
        f"such as condition={owner.default_condition}."
    )


def _owner(task: str) -> type[Job[Any]]:
    """The benchmark that lists the task, or else the first one that takes any."""
    takes_any = []
    for kind in map(job_type, benchmarks()):
        if task in kind.tasks:
            return kind
        takes_any += [] if kind.tasks else [kind]
    return takes_any[0]
