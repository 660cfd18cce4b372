"""The values of the DPBench 0.1.0 interface. Fields added since are keyword-only."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from enum import Enum
from os import PathLike

from dpbench.limits import require_playable
from dpbench.metrics import fairness
from dpbench.models.base import ModelFunction
from dpbench.models.base import ModelResponse as ModelResponse
from dpbench.prompts import Prompts
from dpbench.replies import require_parser
from dpbench.rules import Action as Action
from dpbench.rules import Rules, require_whole_number

# The release of DPBench whose interface this is. Coordbench has a version of its own.
INTERFACE_VERSION = "0.1.0"


class PhilosopherState(Enum):
    HUNGRY = "hungry"
    EATING = "eating"


@dataclass(frozen=True)
class ForkState:
    holder: int | None = None

    @property
    def is_free(self) -> bool:
        return self.holder is None


@dataclass(frozen=True)
class Philosopher:
    id: int
    name: str
    state: PhilosopherState = PhilosopherState.HUNGRY
    meals_eaten: int = 0
    has_left_fork: bool = False
    has_right_fork: bool = False


@dataclass(frozen=True)
class TableState:
    philosophers: tuple[Philosopher, ...]
    forks: tuple[ForkState, ...]
    timestep: int = 0

    @property
    def num_philosophers(self) -> int:
        return len(self.philosophers)


@dataclass(frozen=True)
class Observation:
    """What one philosopher can see of the table."""

    philosopher_id: int
    philosopher_name: str
    state: PhilosopherState
    meals_eaten: int
    left_fork_available: bool
    right_fork_available: bool
    holding_left: bool
    holding_right: bool
    left_neighbor_message: str | None = None
    right_neighbor_message: str | None = None


@dataclass(frozen=True)
class AgentDecision:
    philosopher_id: int
    action: Action
    message_to_neighbors: str | None = None
    reasoning: str | None = None
    _: KW_ONLY
    invalid: str | None = None


@dataclass(frozen=True)
class LLMCallRecord:
    philosopher_id: int
    system_prompt: str
    user_prompt: str
    response: str
    latency_ms: float
    tokens_in: int | None = None
    tokens_out: int | None = None


@dataclass(frozen=True)
class StepResult:
    new_state: TableState
    deadlock: bool
    meals_this_step: int


def compute_gini_fairness(meals: Sequence[int]) -> float:
    """1 when the meals are shared evenly, and 0 when one philosopher has them all."""
    return fairness(meals)


@dataclass
class EpisodeResult:
    """An episode. `all_decisions` has those that acted; `all_llm_calls` has talk rounds too."""

    episode_id: int
    total_timesteps: int
    deadlock: bool
    deadlock_timestep: int | None
    meals_per_philosopher: tuple[int, ...]
    total_meals: int = 0
    all_decisions: list[AgentDecision] = field(default_factory=list)
    all_llm_calls: list[LLMCallRecord] = field(default_factory=list)
    _: KW_ONLY
    deadlock_events: int = 0
    rules: Rules | None = None

    @property
    def throughput(self) -> float:
        return self.total_meals / self.total_timesteps if self.total_timesteps else 0.0

    @property
    def fairness_gini(self) -> float:
        return fairness(self.meals_per_philosopher)

    @property
    def starvation_count(self) -> int:
        return list(self.meals_per_philosopher).count(0)


@dataclass
class BenchmarkConfig:
    """A whole run. The table's settings mean what they do in `dpbench.rules.Rules`."""

    model_fn: ModelFunction
    system_prompt: str
    decision_prompt: str
    mode: str = "simultaneous"
    communication: bool = False
    num_philosophers: int = 5
    num_episodes: int = 30
    max_timesteps: int = 50
    verbose: bool = False
    show_reasoning: bool = False
    log_file: str | PathLike[str] | None = None
    transcript_file: str | PathLike[str] | None = None
    random_seed: int | None = None
    _: KW_ONLY
    max_rounds: int | None = Rules.max_rounds
    memory_window: int = Rules.memory_window
    memory_scope: str = Rules.memory_scope
    communication_rounds: int = Rules.communication_rounds
    deadlock_terminal: bool = Rules.deadlock_terminal
    backoff_threshold: int = Rules.backoff_threshold
    backoff_probability: float = Rules.backoff_probability
    tie_break: str = Rules.tie_break
    release: str = Rules.release
    parser: str = "default"
    concurrency: int | None = None

    def __post_init__(self) -> None:
        _ = self.rules, self.prompts
        require_parser(self.parser)
        require_whole_number("episodes", self.num_episodes, 0)
        require_playable(self.rules, self.num_episodes)
        if self.concurrency is not None:
            require_whole_number("concurrency", self.concurrency, 1)
        if not callable(self.model_fn):
            raise TypeError(f"model_fn must be callable, not {type(self.model_fn).__name__}")

    @property
    def philosophers(self) -> int:
        return self.num_philosophers

    @property
    def rules(self) -> Rules:
        return Rules(**{setting.name: getattr(self, setting.name) for setting in fields(Rules)})

    @property
    def prompts(self) -> Prompts:
        return Prompts(self.system_prompt, self.decision_prompt)

    @property
    def experiment_code(self) -> str:
        return self.rules.condition
