"""An agent that follows `script.json` in the current folder, and logs what it is asked.

It keeps nothing in memory, so it also serves a run that another process resumes.
"""

import json
import re
import weakref
from pathlib import Path
from typing import ClassVar

from harness.agent_interface import AdapterResponse, ToolCallAdapter


class ProviderError(Exception):
    def __init__(self, status_code, text):
        super().__init__(text)
        self.status_code = status_code


def scripted_turn(system, texts, number):
    """A script is keyed by role: `executor+` in a repair round, `planner?` when it is asked."""
    role = re.search("You are the ([A-Z]\\w+)|full specification|$", system)
    role = (role[1] or ("oracle" if role[0] else "restricted")).lower()
    role += "?" * ("waits for your answers" in system)
    script = json.loads(Path("script.json").read_text())
    is_repair = re.search("repair round|Check the workspace anew", texts[0])
    turns = script.get(f"{role}+" if is_repair and f"{role}+" in script else role, [])
    with Path("asked.jsonl").open("a") as log:
        print(json.dumps({"role": role, "system": system, "texts": texts}), file=log)
    return turns[number] if number < len(turns) else "DONE"


class Scripted(ToolCallAdapter):
    alive: ClassVar = weakref.WeakSet()

    def __init__(self):
        self.calls = 0
        self.alive.add(self)

    def generate_with_tools(self, messages, system_prompt, tools):
        number = sum(message["role"] == "assistant" for message in messages)
        turn = scripted_turn(system_prompt, [message["content"] for message in messages], number)
        self.calls += 1
        if isinstance(turn, dict):
            raise ProviderError(turn["status"], turn["text"])
        items = turn if isinstance(turn, list) else [turn]
        return AdapterResponse(
            text="\n".join(item for item in items if isinstance(item, str)),
            tool_calls=[item for item in items if isinstance(item, dict)],
            done=True in items,
        )

    def get_usage(self):
        return {"input_tokens": 100 * self.calls, "output_tokens": 10 * self.calls}
