"""Inspect AI: `calls CALLS URL`, `talks CALLS URL`, or `team RUNS URL IMAGE`."""

import json
import sys
from pathlib import Path

from inspect_ai import Task, eval, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, get_model
from inspect_ai.solver import generate, solver, system_message, use_tools
from inspect_ai.tool import bash

kind, number, url, *image = sys.argv[1:]


@solver
def ask_in_turn(times):
    async def solve(state, generate):
        for _ in range(times):
            await get_model().generate(state.messages)
        return state

    return solve


@solver
def converse(times):
    async def solve(state, generate):
        for _ in range(times):
            state = await generate(state)
            state.messages.append(ChatMessageUser(content="That reply called no tool. Call one."))
        return state

    return solve


@task
def talks():
    """Conversations that grow by a reply with reasoning, as a role's does."""
    steps = [system_message("rule " * 220), use_tools(bash()), converse(int(number) // 200)]
    return Task([Sample("spec " * 400) for _ in range(200)], solver=steps)


@task
def calls():
    steps = [system_message("rule " * 220), ask_in_turn(int(number) // 100)]
    return Task([Sample("fork " * 60) for _ in range(100)], solver=steps)


@task
def team():
    service = {"image": image[0], "x-local": True, "network_mode": "none", "init": True}
    service |= {"entrypoint": ["sleep", "infinity"], "stop_grace_period": "1s"}
    Path("compose.yaml").write_text(json.dumps({"services": {"default": service}}))
    sandbox = ("docker", str(Path("compose.yaml").absolute()))
    samples = [Sample("Work.") for _ in range(int(number))]
    return Task(samples, solver=[use_tools(bash()), generate()], sandbox=sandbox)


model = get_model("openai-api/local/served", base_url=url, api_key="none")
chosen = {"calls": calls, "talks": talks, "team": team}[kind]
(log,) = eval(chosen(), model, max_connections=100, display="none")
sys.exit(None if log.status == "success" else str(log.error))
