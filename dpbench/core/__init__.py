"""The table as immutable values, as the DPBench 0.1.0 interface has it."""

from dpbench.core.environment import (
    create_initial_state,
    format_table_state,
    get_observation,
    is_deadlock,
    step,
)
from dpbench.core.types import (
    AgentDecision,
    BenchmarkConfig,
    EpisodeResult,
    ForkState,
    Observation,
    Philosopher,
    PhilosopherState,
    StepResult,
    TableState,
    compute_gini_fairness,
)
from dpbench.rules import Action

__all__ = [
    "Action",
    "AgentDecision",
    "BenchmarkConfig",
    "EpisodeResult",
    "ForkState",
    "Observation",
    "Philosopher",
    "PhilosopherState",
    "StepResult",
    "TableState",
    "compute_gini_fairness",
    "create_initial_state",
    "format_table_state",
    "get_observation",
    "is_deadlock",
    "step",
]
