"""The headline figures of the original's two releases, for showing ours beside them."""

import hashlib
from dataclasses import replace
from typing import NamedTuple

from dpbench.game import Game
from dpbench.intervals import wilson
from dpbench.prompts import Prompts
from dpbench.rules import SECOND_RELEASE, Rules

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

# The same for release 0.2, by its own names for conditions. It published no deadlock in any
# sequential run, so those three counts are from replaying its games.
_SECOND_RUNS = {
    ("gemini-2.5-flash", "comm_rounds_3"): (0, 0.557, 0.026, 0.692, 0.057),
    ("gemini-2.5-flash", "comm_rounds_5"): (1, 0.532, 0.060, 0.641, 0.069),
    ("gemini-2.5-flash", "memory_3"): (17, 0.146, 0.119, 0.896, 0.093),
    ("gemini-2.5-flash", "memory_3_with_comm"): (16, 0.168, 0.121, 0.932, 0.060),
    ("gemini-2.5-flash", "memory_5"): (18, 0.272, 0.130, 0.756, 0.131),
    ("gemini-2.5-flash", "prompt_minimal"): (20, 0.000, 0.000, 1.000, 0.000),
    ("gemini-2.5-flash", "prompt_resource_ordering"): (0, 0.733, 0.000, 0.409, 0.000),
    ("gemini-2.5-flash", "prompt_symmetry_breaking"): (0, 0.275, 0.051, 0.512, 0.090),
    ("gemini-2.5-flash", "prompt_theory_of_mind"): (1, 0.585, 0.023, 0.623, 0.052),
    ("gemini-2.5-flash", "seq_n5_nocomm"): (18, 0.057, 0.025, 0.746, 0.119),
    ("gemini-2.5-flash", "sim_n10_nocomm"): (3, 1.111, 0.082, 0.660, 0.035),
    ("gemini-2.5-flash", "sim_n5_comm"): (26, 0.141, 0.083, 0.882, 0.084),
    ("gemini-2.5-flash", "sim_n5_nocomm"): (27, 0.146, 0.087, 0.830, 0.106),
    ("llama-4-maverick", "seq_n5_nocomm"): (12, 0.093, 0.029, 0.909, 0.050),
    ("llama-4-maverick", "sim_n10_nocomm"): (5, 0.835, 0.132, 0.730, 0.054),
    ("llama-4-maverick", "sim_n5_comm"): (28, 0.092, 0.077, 0.944, 0.050),
    ("llama-4-maverick", "sim_n5_nocomm"): (23, 0.271, 0.110, 0.842, 0.069),
    ("random", "seq_n5_nocomm"): (3, 0.048, 0.014, 0.421, 0.145),
    ("random", "sim_n10_nocomm"): (0, 0.591, 0.043, 0.630, 0.034),
    ("random", "sim_n5_comm"): (2, 0.319, 0.027, 0.671, 0.060),
    ("random", "sim_n5_nocomm"): (4, 0.303, 0.030, 0.568, 0.067),
}
SECOND_RUNS = tuple(_SECOND_RUNS)
MODELS = tuple(dict.fromkeys(model for model, _ in (*RUNS, *SECOND_RUNS)))
UNCOUNTED_DEADLOCKS = (
    "The authors' code of release 0.2 ends a sequential episode at a deadlock but does not count "
    "it, so they published a rate of 0. We count it."
)

# Of the first question to P0 at a table of three, without and with communication, and in
# each variant.
_AUTHORS_PROMPTS = {
    "bfec8a63c4a4abbd58e2828b96ba38c730e0cdff5dda887ba70e33c8bebd506c": "default",
    "190bc96c030af1a4f2c206d5b22053e79a9b968ede4dcb60711d3fa0ec8e71aa": "default",
    "4296f25bb0088f2b0f57ac8f2c898858b168e485f0a71e7e63dc959031bbade4": "minimal",
    "f19a6783c0a88427c0f9d8a876e4961047e1fecd1d80ffa7fd8515d7696cd7af": "resource_ordering",
    "bc5416f577ea7d3979c8211f23757c0f52845fc4c9e0c2bc7223bf0c02f10677": "symmetry_breaking",
    "97926206b9f47107bcf00aaa7072c94d5f52dea92043a74bcb751db8de7c2230": "theory_of_mind",
}
AUTHORS_VARIANTS = {
    "246a4872a0c749e6feeef9b18234968e498b59979363a7e2ac12ac28026fc5a5": "minimal",
    "2970c4a2c4da2d7091fb8e1b712f8d047e16d73814294f5119f53392efcd72d5": "resource_ordering",
    "c697b72013615694ccbc4c0b4870b4b37b42e711a72b7afc9083f947d1e339c5": "symmetry_breaking",
    "f53b43789d392c8002e2b527a19c33e4232605dd397d0eff3505b39eb8766e02": "theory_of_mind",
}
"""By the digest that a run stores of its prompts. A submission holds nothing else of them."""


class Figure(NamedTuple):
    value: float
    low: float
    high: float


def published_figures(model: str, condition: str) -> dict[str, Figure]:
    """By metric. Empty where no such run was published."""
    if not (run := (_RUNS | _SECOND_RUNS).get((model, condition))):
        return {}
    deadlocks, throughput, throughput_half, fairness, fairness_half = run
    episodes = published_episodes(condition)
    interval = wilson(deadlocks, episodes)
    return {
        "deadlock_rate": Figure(deadlocks / episodes, interval.low, interval.high),
        "avg_throughput": Figure(
            throughput, throughput - throughput_half, throughput + throughput_half
        ),
        "avg_fairness": Figure(fairness, fairness - fairness_half, fairness + fairness_half),
    }


def has_uncounted_deadlocks(rules: Rules) -> bool:
    """Whether the authors' code drops the deadlocks of such a table."""
    return rules.is_second_release and rules.sequential


def published_episodes(condition: str) -> int:
    return 30 if condition.startswith(("sim_n", "seq_n")) else EPISODES


def published_condition(rules: Rules, variant: str = "default") -> str:
    """The authors' name for these rules with this variant of the prompts. Empty if it has none."""
    standard = Rules(rules.philosophers, rules.mode, rules.communication)
    if not rules.is_second_release:
        return rules.condition if rules == standard else ""
    five = Rules(release=SECOND_RELEASE)
    if variant != "default":
        return f"prompt_{variant}" if rules == five else ""
    window, rounds = rules.memory_window, rules.communication_rounds
    talks = "comm" if rules.communication else "nocomm"
    names = {
        replace(five, memory_window=window): f"memory_{window}",
        replace(five, memory_window=window, communication=True): f"memory_{window}_with_comm",
        replace(five, communication_rounds=rounds, communication=True): f"comm_rounds_{rounds}",
        replace(
            standard, release=SECOND_RELEASE
        ): f"{rules.mode[:3]}_n{rules.philosophers}_{talks}",
    }
    return names.get(rules, "")


def authors_variant(prompts: Prompts) -> str | None:
    """Which of the published prompts these are, spacing aside. We hold only their hashes."""
    rules = Rules(philosophers=3)
    words = " ".join(prompts.render(Game(rules).turns()[0], rules)).split()
    return _AUTHORS_PROMPTS.get(hashlib.sha256(" ".join(words).encode()).hexdigest())
