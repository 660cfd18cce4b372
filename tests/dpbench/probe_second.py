"""Random games through the interface of DPBench 0.2. It prints all that it sees, as JSON.

The tests run it under the original and under our package, and compare.
"""

import inspect
import json
import random
import re
import sys
from pathlib import Path

import dpbench

SYSTEM = "{philosopher_name} of 0 to {num_philosophers_minus_one}"
DECISION = "ACT " + " | ".join(dpbench.TEMPLATE_VARIABLES["decision"]) + "\n"
MESSAGES = ("I grab my left", "left fork", "pick up right", "hold on", "wait", "x " * 99 + "y drop")
TABLES = [
    *({"num_philosophers": seats} for seats in (2, 3, 4, 5, 8)),
    {"num_philosophers": 3, "memory_window": 2, "deadlock_terminal": False},
    {"num_philosophers": 3, "communication": True},
    {"num_philosophers": 3, "communication": True, "memory_window": 3},
    {"num_philosophers": 3, "communication": True, "communication_rounds": 2},
    {"num_philosophers": 3, "communication": True, "communication_rounds": 3},
    {"num_philosophers": 3, "mode": "sequential", "communication": True, "memory_window": 2},
    {"num_philosophers": 2, "mode": "sequential", "memory_window": 2, "deadlock_terminal": False},
]


def games(table, log_file, **options):
    seen = {}
    # The package keeps a message until it is replaced, and its published runs did not.
    is_always_heard = table.keys() == {"num_philosophers", "communication"}

    def model(system, user):
        heard = re.findall(r'\[Neighbor Message\]: ".*?"|\(no message\)', user)
        seen.setdefault(system, []).append(user if user.startswith("ACT") else heard)
        chance = random.Random(f"{table}{system}{len(seen[system])}")
        action = chance.choices(list(dpbench.Action), (3, 3, 3, 1))[0]
        message = chance.choice(MESSAGES if is_always_heard else (*MESSAGES, *["None"] * 5))
        return f"MESSAGE: {message}\nACTION: {action.name}"

    options |= {"num_episodes": 3, "max_timesteps": 24, "log_file": log_file}
    config = dpbench.BenchmarkConfig(model, SYSTEM, DECISION, **table, **options)
    results, metrics = dpbench.Benchmark.run_with_config(config)
    episodes = [[r.total_timesteps, r.meals_per_philosopher] for r in results]
    return {"table": table, "log": log_file, "seen": seen, "metrics": metrics, "episodes": episodes}


if __name__ == "__main__":
    ours = "release" in inspect.signature(dpbench.BenchmarkConfig).parameters
    options = {"release": "0.2"} if ours else {}
    logs = (str(Path(sys.argv[1], f"{number}.jsonl")) for number in range(len(TABLES)))
    runs = [games(table, log, **options) for table, log in zip(TABLES, logs, strict=True)]
    json.dump({"ours": ours, "runs": runs}, sys.stdout)
