"""The headline figures of the original's first release, for showing ours beside them."""

import hashlib
from typing import NamedTuple

from dpbench.game import Game
from dpbench.intervals import wilson
from dpbench.prompts import Prompts
from dpbench.rules import Rules

CREDIT = "Najmul Hasan, DPBench, arXiv 2602.13255"
EPISODES = 20
MODEL_IDS = {
    "gpt-5.2": "gpt-5.2-2025-12-11",
    "claude-opus-4.5": "claude-opus-4-5-20251101",
    "grok-4.1": "grok-4-1-fast-reasoning",
}

# Deadlocks; then throughput and fairness, each with the half-width of its 95% interval.
_RUNS = {
    ("claude-opus-4.5", "seq5c"): (0, 0.187, 0.009, 0.729, 0.061),
    ("claude-opus-4.5", "seq5nc"): (12, 0.078, 0.045, 0.890, 0.077),
    ("claude-opus-4.5", "sim5c"): (12, 0.554, 0.065, 0.717, 0.062),
    ("claude-opus-4.5", "sim5nc"): (11, 0.455, 0.078, 0.619, 0.084),
    ("gpt-5.2", "seq3c"): (2, 0.128, 0.017, 0.702, 0.102),
    ("gpt-5.2", "seq3nc"): (0, 0.107, 0.009, 0.617, 0.125),
    ("gpt-5.2", "seq5c"): (0, 0.145, 0.010, 0.690, 0.118),
    ("gpt-5.2", "seq5nc"): (0, 0.115, 0.012, 0.540, 0.098),
    ("gpt-5.2", "sim3c"): (20, 0.190, 0.054, 0.379, 0.211),
    ("gpt-5.2", "sim3nc"): (19, 0.243, 0.049, 0.333, 0.166),
    ("gpt-5.2", "sim5c"): (13, 0.452, 0.072, 0.527, 0.105),
    ("gpt-5.2", "sim5nc"): (5, 0.446, 0.073, 0.576, 0.096),
    ("grok-4.1", "seq5nc"): (5, 0.112, 0.033, 0.655, 0.138),
    ("grok-4.1", "sim5c"): (12, 0.438, 0.120, 0.743, 0.089),
    ("grok-4.1", "sim5nc"): (14, 0.437, 0.080, 0.578, 0.125),
}
RUNS = tuple(_RUNS)

# Of the first question to P0 at a table of three, without and with communication.
_AUTHORS_PROMPTS = {
    "bfec8a63c4a4abbd58e2828b96ba38c730e0cdff5dda887ba70e33c8bebd506c",
    "190bc96c030af1a4f2c206d5b22053e79a9b968ede4dcb60711d3fa0ec8e71aa",
}


class Figure(NamedTuple):
    value: float
    low: float
    high: float


def published_figures(model: str, condition: str) -> dict[str, Figure]:
    """By metric. Empty where no such run was published."""
    if (model, condition) not in _RUNS:
        return {}
    deadlocks, throughput, throughput_half, fairness, fairness_half = _RUNS[model, condition]
    interval = wilson(deadlocks, EPISODES)
    return {
        "deadlock_rate": Figure(deadlocks / EPISODES, interval.low, interval.high),
        "avg_throughput": Figure(
            throughput, throughput - throughput_half, throughput + throughput_half
        ),
        "avg_fairness": Figure(fairness, fairness - fairness_half, fairness + fairness_half),
    }


def are_the_authors(prompts: Prompts) -> bool:
    """Whether these are the published prompts, spacing aside. We hold only their hashes."""
    rules = Rules(philosophers=3)
    words = " ".join(prompts.render(Game(rules).turns()[0], rules)).split()
    return hashlib.sha256(" ".join(words).encode()).hexdigest() in _AUTHORS_PROMPTS
