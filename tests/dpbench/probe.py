"""A program for the DPBench 0.1.0 interface. It prints all that it sees, as JSON.

The tests run it under the original and under our package, and compare.
"""

import dataclasses
import enum
import inspect
import itertools
import json
import random
import sys
from collections import Counter
from pathlib import Path

import dpbench
from dpbench.core.types import ModelResponse

MODES = ("simultaneous", "sequential")
SYSTEM = "{philosopher_name} of {num_philosophers:02d} {{literal}}\n"
DECISION = " | ".join(dpbench.TEMPLATE_VARIABLES["decision"])
MESSAGES = ("None", "-", "N/A", "I take left", "{state} right fork", "dropping it", "hold on", "hi")
FRAGMENTS = (
    *(
        "ACTION:",
        "action: ",
        "**ACTION:** ",
        "MESSAGE:",
        "message: ",
        "THINKING: ",
        "\n",
        "\n",
        " ",
    ),
    *("GRAB_LEFT", "grabright", "GRAB LEFT", "RELEASE", "WAIT", "[", "none", "not", "<think>"),
)


def parameters(function):
    return [
        [p.name, repr(p.default)]
        for p in inspect.signature(function).parameters.values()
        if p.kind is not p.KEYWORD_ONLY
    ]


def interface():
    named = {name: getattr(dpbench, name) for name in dpbench.__all__}
    named |= {
        "ModelResponse": ModelResponse,
        "ModelFunction": dpbench.ModelFunction.__call__,
        "run": dpbench.Benchmark.run,
        "run_with_config": dpbench.Benchmark.run_with_config,
    }
    described = {}
    for name, value in named.items():
        if isinstance(value, enum.EnumMeta):
            described[name] = {member.name: member.value for member in value}
        else:
            described[name] = parameters(value) if callable(value) else value
    return described


def stepped_games():
    chance = random.Random(1)
    trail = []
    for seats, mode, _ in itertools.product((2, 3, 5, 8), MODES, range(5)):
        state = dpbench.create_initial_state(seats)
        for _ in range(40):
            acting = range(seats)
            if chance.random() < 0.3:
                acting = sorted(chance.sample(acting, chance.randint(0, seats)))
            decisions = [
                dpbench.AgentDecision(seat, chance.choices(list(dpbench.Action), (3, 3, 2, 1))[0])
                for seat in acting
            ]
            result = dpbench.step(state, decisions, mode)
            state = result.new_state
            said = {seat: f"from {seat}" for seat in acting}
            meals = tuple(seat.meals_eaten for seat in state.philosophers)
            trail.append(
                [
                    dataclasses.asdict(result),
                    [vars(dpbench.get_observation(state, seat, said)) for seat in range(seats)],
                    dpbench.is_deadlock(state),
                    dpbench.format_table_state(state),
                    round(dpbench.compute_gini_fairness(meals), 9) + 0.0,
                ]
            )
    return trail


def tidy_reply(chance):
    action = chance.choices(list(dpbench.Action), (3, 3, 1, 1))[0]
    return f"THINKING: hm\nMESSAGE: {chance.choice(MESSAGES)}\nACTION: {action.name}"


def messy_reply(chance):
    return "".join(chance.choices(FRAGMENTS, k=chance.randint(0, 9)))


def benchmark(seats, mode, communication, reply, log_file, **options):
    """A run whose replies depend on every prompt so far, so that any difference spreads."""
    asked = Counter()
    prompts = {}

    def model(system, user):
        asked[system] += 1
        prompts.setdefault(system, []).append(user)
        return ModelResponse(reply(random.Random(f"{system}{user}{asked[system]}")), len(user), 7)

    config = dpbench.BenchmarkConfig(
        model, SYSTEM, DECISION, mode, communication, seats, 4, 17, log_file=log_file, **options
    )
    results, metrics = dpbench.Benchmark.run_with_config(config)
    return {
        "code": config.experiment_code,
        "log": log_file,
        "prompts": prompts,
        "metrics": metrics,
        "episodes": [
            [r.episode_id, r.total_timesteps, r.deadlock_timestep, r.meals_per_philosopher]
            for r in results
        ],
        "decisions": [
            sorted(
                (
                    [
                        d.philosopher_id,
                        d.action,
                        d.message_to_neighbors or None,
                        d.reasoning or None,
                    ]
                    for d in r.all_decisions
                ),
                key=lambda decision: decision[0],
            )
            for r in results
        ],
    }


def main(folder):
    ours = "parser" in inspect.signature(dpbench.BenchmarkConfig).parameters
    tables = list(itertools.product((2, 3, 5), MODES, (False, True)))
    legacy = {"parser": "legacy"} if ours else {}
    report = {
        "ours": ours,
        "all": dpbench.__all__,
        "interface": interface(),
        "stepped": stepped_games(),
        "runs": [
            benchmark(*table, tidy_reply, str(folder / f"{number}.jsonl"))
            for number, table in enumerate(tables)
        ],
        "messy": benchmark(12, "simultaneous", True, messy_reply, None, **legacy),
    }
    json.dump(report, sys.stdout, default=lambda member: member.value)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
