"""A small sweep of each benchmark, with a served player that always answers a position alike."""

import json
from pathlib import Path

import pytest

from tests.runner.team.support import FIXTURES, attest, run, send
from tests.support.server import by_seed, completion
from tests.support.sweeps import behaviour


class Table:
    answer = staticmethod(by_seed)
    jobs = ("episodes=2", "max_timesteps=6", "philosophers=3")
    seeds = 3


class Team:
    tiny = ("task=S1_tiny", f"tasks_dir={FIXTURES / 'suite'}")
    jobs = (*tiny, "condition=full")
    seeds = 2

    @staticmethod
    def answer(call):
        """Each command adds a line to a file, so one that ran twice shows in the work."""
        turn = sum(message["role"] == "assistant" for message in call.body["messages"])
        tools = {tool["function"]["name"] for tool in call.body["tools"]}
        if turn == 4:
            return "DONE"
        step = send("all", f"Message {turn}.")
        if "run" in tools:
            step = run(f"echo {turn} >> steps.txt")
        elif "write" in tools and turn == 2:
            step = attest()
        function = {"name": step["name"], "arguments": json.dumps(step["args"])}
        calls = [{"id": f"call{turn}", "type": "function", "function": function}]
        return completion(None, finish_reason="tool_calls", tool_calls=calls)


BOTH = [Table, pytest.param(Team, marks=pytest.mark.docker)]


def outcomes(output_dir="outputs"):
    found = []
    for path in sorted(Path(output_dir).glob("*/*/result.json")):
        result, work = json.loads(path.read_text()), path.with_name("work.json")
        found.append((behaviour(result), work.read_text() if work.exists() else None))
    return found
