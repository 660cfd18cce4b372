"""The examples of docs/your-model.md, run as written. Only the server's address is replaced."""

import json
import re
from pathlib import Path

import pytest

from tests.docs.support import shell
from tests.support.server import completion
from tests.support.sweeps import ROOT, entries, folders, results

ADDRESS = "http://127.0.0.1:8000/v1"
PAGE = (ROOT / "docs/your-model.md").read_text()
SECTIONS = {part.partition("\n")[0].lstrip("# "): part for part in PAGE.split("\n## ")}


def answer(call):
    """At the table it grabs a fork. In a team it reads the brief, and is then done."""
    if "tools" not in call.body:
        return "ACTION: GRAB_LEFT"
    if len(call.body["messages"]) > 2:
        return "DONE"
    read = {"name": "read", "arguments": json.dumps({"path": "/task/brief.md"})}
    return completion(None, tool_calls=[{"id": "call00001", "type": "function", "function": read}])


@pytest.fixture
def server(serve):
    return serve(answer)


@pytest.fixture
def follow(here, server):
    """Saves a section's files under the names in their first lines, and runs its commands."""

    def run(heading):
        section, printed = SECTIONS[heading].replace(ADDRESS, server.url), ""
        for language, code in re.findall(r"^```(\w+)\n(.*?)^```", section, re.M | re.S):
            if language == "sh":
                finished = shell(code)
                assert finished.returncode == 0, finished.stderr
                printed += finished.stdout
            else:
                file = here / code.partition("\n")[0].removeprefix("# ")
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(code)
        return printed

    return run


def test_first_command_plays_on_the_users_server(follow, server):
    follow("Plug in your model or agent")
    (result,) = results()
    assert result["metrics"]["deadlock_count"] == 2
    assert [call.body["model"] for call in server.calls] == ["my-model"] * 10


def test_hosted_models_are_priced_without_a_key(follow):
    assert follow("A hosted model").count("at most 3,000 model calls, and at most $") == 2
    assert not folders()


@pytest.mark.docker
def test_model_file_takes_a_role_at_its_own_price(follow, server):
    follow("Your own server")
    (result,) = results()
    assert "Desk.check_in" in server.calls[1].body["messages"][-1]["content"]
    each = (100 * 0.1 + 10 * 0.4) / 1e6
    assert result["metrics"]["total_cost_usd"] == pytest.approx(len(server.calls) * each)


def test_function_reports_the_tokens_of_both_of_its_calls(follow, server):
    follow("A Python function")
    (result,) = results()
    assert (result["metrics"]["deadlock_count"], len(server.calls)) == (2, 20)
    assert [entry["tokens_in"] for entry in entries(folders()[0])] == [200] * 10


@pytest.mark.docker
def test_adapter_is_the_executor_and_gets_its_tools_result(follow, server):
    follow("A `ToolCallAdapter`")
    first, second = (call.body["messages"] for call in server.calls)
    assert "You are the Executor" in first[0]["content"]
    assert "Desk.check_in" in second[-1]["content"]
    assert [e["tokens_in"] for e in entries(folders()[0]) if e.get("tokens_in")] == [100, 100]


@pytest.mark.docker
def test_outside_agent_plays_to_a_score(follow):
    try:
        printed = follow("An outside agent")
    finally:
        shell("teambench play stop")
    assert "def check_in" in printed
    assert "The run has ended." in printed
    run = Path("shared/runs/S1_hidden_spec/latest")
    assert json.loads((run / "result.json").read_text())["agent_kind"] == "played"
    assert (run / "workspace/NOTES.txt").read_text() == "Late fees are not charged yet."
