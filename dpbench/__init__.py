"""The Dining Philosophers benchmark.

The names here are the interface of DPBench 0.1.0 by Najmul Hasan, so that programs written for
it run unchanged. They are a front for `dpbench.game`, which the runner plays directly.
"""

from dpbench.benchmark import Benchmark
from dpbench.config.prompts import TEMPLATE_VARIABLES, get_template_variables
from dpbench.core import (
    Action,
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
    create_initial_state,
    format_table_state,
    get_observation,
    is_deadlock,
    step,
)
from dpbench.core.types import INTERFACE_VERSION, ModelResponse
from dpbench.evaluation.metrics import compute_aggregate_metrics
from dpbench.models.base import ModelFunction, validate_model_function
from dpbench.runner import run_episode, run_experiment

__version__ = INTERFACE_VERSION

__all__ = [
    "TEMPLATE_VARIABLES",
    "Action",
    "AgentDecision",
    "Benchmark",
    "BenchmarkConfig",
    "EpisodeResult",
    "ForkState",
    "ModelFunction",
    "ModelResponse",
    "Observation",
    "Philosopher",
    "PhilosopherState",
    "StepResult",
    "TableState",
    "__version__",
    "compute_aggregate_metrics",
    "compute_gini_fairness",
    "create_initial_state",
    "format_table_state",
    "get_observation",
    "get_template_variables",
    "is_deadlock",
    "run_episode",
    "run_experiment",
    "step",
    "validate_model_function",
]
