"""Made-up runs in the runner's stored format, for tests and benchmarks only."""

import json
import random
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count, product

from generators.digest import digest
from generators.grading import CheckResult, Grade
from generators.info import CATEGORIES, DIFFICULTIES
from generators.score import score
from leaderboard.conditions import CONDITIONS, PUBLISHED, SEATS
from leaderboard.export.stored import StoredRun
from leaderboard.submissions import submissions
from runner.config.schema import ModelConfig
from runner.team.config import TeamSettings
from runner.team.definitions import built_in_role

WORKING = {
    "oracle": ["executor"],
    "restricted": ["executor"],
    "oracle_matched": ["executor"],
    "team_no_plan": ["executor", "verifier"],
    "relay": ["executor", "verifier"],
    "team_no_verify": ["planner", "executor"],
    "full": list(SEATS),
}
GOALS = 8
_EDGE = {"oracle": 0.1, "restricted": -0.4, "team_no_plan": -0.25, "team_no_verify": -0.05}
_TEAM = TeamSettings().model_dump(mode="json") | {
    "turns": {name: built_in_role(name).turns for name in (*SEATS, "oracle", "restricted")},
    "message_limit": dict.fromkeys(SEATS),
}
_UNMET = ("label", "price_in", "price_out", "max_tokens_cap")
_clock = count()


def model(name, **settings):
    config = ModelConfig(name=name, **{"max_tokens": 8192} | settings).with_defaults(
        0.2, 8192, 32768
    )
    return config.model_dump(mode="json")


def task_id(number):
    return f"{list(CATEGORIES)[number % len(CATEGORIES)]}{number}_made_up_task"


@dataclass
class Team:
    """Makes the runs of one team. `roles` is one model, or three."""

    roles: object = "alpha"
    suite_tasks: int = 157
    suite: str = "coordbench"
    protocol: str = "ab" * 32
    price: float | None = 0.01
    bulk: int = 1
    """Lines of work and turns of transcript."""
    runs: list = field(default_factory=list)

    def __post_init__(self):
        roles = self.roles if isinstance(self.roles, tuple) else (self.roles,) * 3
        configs = [model(role) if isinstance(role, str) else role for role in roles]
        self.models = dict(zip(SEATS, configs, strict=True))
        self.identities = {
            seat: digest({key: value for key, value in config.items() if key not in _UNMET})
            for seat, config in self.models.items()
        }

    def add(self, task, condition="full", met=GOALS, *, seed=0, said="pass", version=1, **extra):
        """`met` is the number of goals met, or None for a run in error."""
        name, moment = task_id(task), datetime(2026, 1, 1, tzinfo=UTC) + timedelta(0, next(_clock))
        agents = {seat: {"identity": self.identities[seat]} for seat in WORKING[condition]}
        config = {"task": name, "seed": seed, "repeat": extra.pop("repeat", 0), "team": _TEAM}
        config["condition"] = {"benchmark": "teambench", "name": condition} | PUBLISHED[condition]
        is_live = all(self.models[seat]["kind"] == "litellm" for seat in agents)
        caps = [self.models[seat]["max_tokens_cap"] for seat in agents]
        result = {
            "format_version": 2,
            "status": "error" if met is None else "ok",
            "error": "no answer from http://10.1.2.3:8000" if met is None else None,
            "run_id": uuid.uuid4().hex,
            "identity": digest([name, seed, condition, agents, version, config["repeat"], caps]),
            "attempt": 1,
            "benchmark": "teambench",
            "title": name,
            "agent": self.models["executor"]["name"],
            "agent_kind": "model" if is_live else "scripted",
            "condition": condition,
            "config": config | {"model": self.models["executor"], "roles": self.models},
            "started": moment.isoformat(),
            "finished": moment.isoformat(),
            "provenance": {
                "coordbench": "0.1.0",
                "suite": self.suite,
                "suite_tasks": self.suite_tasks,
                "task": {
                    "version": version,
                    "category": list(CATEGORIES)[task % len(CATEGORIES)],
                    "difficulty": DIFFICULTIES[task % 4],
                    "languages": [["python"], ["python", "sql"], ["javascript"]][task % 3],
                },
                "instance": digest([name, seed, version]),
                "grader": digest([name, version]),
                "protocol": self.protocol,
                "agents": agents,
            },
        } | extra
        said = "not_due" if condition == "team_no_verify" else said
        files = {} if met is None else self._finish(result, met, said)
        self.runs.append(StoredRun(result, name, files.get))
        return self.runs[-1]

    def sweep(self, tasks, skill=0.8, seeds=(0, 1, 2), conditions=CONDITIONS, errors=0.0):
        """Tasks differ in how hard they are, alike for every team."""
        for task, seed, condition in product(range(tasks), seeds, conditions):
            working = [self.models[seat]["name"] for seat in WORKING[condition]]
            dice = random.Random(f"{working} {task} {seed} {condition}")
            chance = skill + _EDGE.get(condition, 0) + random.Random(task).gauss(0, 0.15)
            met = sum(dice.random() < chance for _ in range(GOALS))
            odds = [19, 1, 0.3] if met == GOALS else [4, 6, 0.5]
            [said] = dice.choices(["pass", "fail", "missing"], odds)
            self.add(task, condition, None if dice.random() < errors else met, seed=seed, said=said)
        return self

    @property
    def submission(self):
        [found] = submissions(self.runs)
        return found

    def write(self, output_dir):
        for run in self.runs:
            folder = output_dir / run.place / run.result["run_id"]
            folder.mkdir(parents=True)
            (folder / "result.json").write_text(json.dumps(run.result))
            for name in ("config.yaml", "calls.jsonl", "work.json"):
                (folder / name).write_bytes(run.read(name) or b"")
        return output_dir

    def _finish(self, result, met, said):
        checks = [CheckResult(f"rule_{n}_holds", "goal", n < met) for n in range(GOALS)]
        graded = score(Grade((*checks, CheckResult("nothing_broke", "guard", True))), said)
        turns = 6 * len(result["provenance"]["agents"]) + GOALS - met
        result["details"] = {"score": graded, "limits_hit": ["turns"] * (met < 2)}
        result["details"]["failure_modes"] = graded["failure_modes"]
        result["metrics"] = {
            "turns": turns,
            "tool_calls": turns + 2,
            "repair_rounds": 0,
            "spec_copied_share": 0.1,
            "total_tokens_in": 4000 * turns,
            "total_tokens_out": 300 * turns,
            "total_cost_usd": self.price and self.price * turns,
        }
        work = {
            "format_version": 1,
            "files": {"app/rules.py": {"text": "    total = add(total, [item])\n" * 8 * self.bulk}},
            "deleted": [],
            "attestation": json.dumps({"verdict": said}) if said in ("pass", "fail") else None,
        }
        lines = []
        for phase, role in enumerate(WORKING[result["condition"]], 1):
            message = {"to": "executor", "content": "Round each total down first. " * self.bulk}
            calls = [("run", {"cmd": "python -m pytest -q tests/test_rules.py"})] * self.bulk
            for turn, (name, arguments) in enumerate([*calls, ("send_message", message)], 1):
                at = {"phase": phase, "role": role, "turn": turn}
                call = {"id": "", "name": name, "arguments": json.dumps(arguments)}
                text = "The totals differ from the spec, so I will look at the rounding next."
                lines.append({"position": at, "text": text, "tool_calls": [call]})
                lines.append({"position": at | {"call": 0}, "result": {"text": "3 passed in 0.1s"}})
        journal = "".join(json.dumps({"format_version": 2} | line) + "\n" for line in lines)
        return {"work.json": json.dumps(work).encode(), "calls.jsonl": journal.encode()}
