"""Writing a script for a team, and reading the run that it makes."""

import json
from pathlib import Path

from generators.registry import get_generator
from tests.support.sweeps import entries

FIXTURES = Path(__file__).parent / "fixtures"
TASK = "S1_tiny"
TINY = [f"task={TASK}", "tasks_dir=suite"]
ADAPTER = ["model=python", "model.target=tests.runner.team.adapter:Scripted"]
ATTESTATION = "/shared/submission/attestation.json"


def call(name, **args):
    return {"name": name, "args": args}


def read(path, **more):
    return call("read", path=path, **more)


def write(path, content):
    return call("write", path=path, content=content)


def run(cmd):
    return call("run", cmd=cmd)


def send(to, content):
    return call("send_message", to=to, content=content)


def ask(*questions):
    return call("ask", questions=list(questions))


def own_files(**files):
    """Writes `role_NAME` and `condition_NAME` into a config folder, and gives its option."""
    for key, text in files.items():
        path = Path("own", key.replace("_", "/", 1) + ".yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return "--config-dir=own"


def team_of(name, phases, more=""):
    head = f"benchmark: teambench\nname: {name}\nphases: [{phases}]\n"
    return f"{head}attested_by: {phases.split()[-1]}\n{more}"


def attest(verdict="pass"):
    return write(ATTESTATION, json.dumps({"task_id": TASK, "verdict": verdict, "checklist": []}))


def instance(seed=0):
    return get_generator(TASK, FIXTURES / "suite").generate(seed)


def solve():
    return [write(path, text) for path, text in instance().solution_files.items()]


def set_script(**script):
    script = {
        name.replace("_again", "+").replace("_asked", "?"): turns for name, turns in script.items()
    }
    Path("script.json").write_text(json.dumps(script))


def asked(role=None):
    path = Path("asked.jsonl")
    found = map(json.loads, path.read_text().splitlines() if path.exists() else [])
    return [one for one in found if role in (None, one["role"])]


def our_containers(pid):
    import docker

    listed = docker.from_env().api.containers(all=True, filters={"label": "coordbench.owner"})
    return [one["Id"] for one in listed if one["Labels"]["coordbench.owner"].endswith(f"/{pid}")]


class Played:
    def __init__(self, folder, finished=None):
        self.folder, self.finished = folder, finished
        self.result = json.loads((folder / "result.json").read_text())
        self.metrics, self.details = self.result["metrics"], self.result["details"]

    def told(self, role):
        """The text of each tool result of a role."""
        own = (entry for entry in entries(self.folder) if entry["position"]["role"] == role)
        return [entry["result"]["text"] for entry in own if "result" in entry]

    def json(self, name):
        return json.loads((self.folder / name).read_text())

    @property
    def messages(self):
        lines = (self.folder / "messages/dialogue.jsonl").read_text().splitlines()
        return [(one["role"], one["to"], one["content"]) for one in map(json.loads, lines)]

    @property
    def phases(self):
        return [(one["role"], one["turns"], one["ending"]) for one in self.details["phases"]]
