"""What a programmer does on the way to a solution costs no score."""

import pytest

from generators.grading import grade
from generators.registry import get_generator
from generators.sandbox import File, Link
from runner import sandbox
from runner.team.containers.checkpoint import Checkpoint, remove
from runner.team.tasks.work import read_work
from tests.runner.team.support import attest, run, solve


@pytest.mark.docker
def test_environment_and_repository_are_restored_on_resuming_but_are_no_work(team):
    tools = "python3 -m venv scratch && git init -q && git add . && scratch/bin/pip --version"
    played = team("oracle", oracle=[[*solve(), run(tools), attest()]])
    assert played.told("oracle")[-2].startswith("Exit code 0.\npip ")
    assert (played.metrics["pass"], played.details["limits_hit"]) == (True, [])
    assert played.json("work.json")["files"].keys() == {step["args"]["path"] for step in solve()}

    workspace = played.folder / "workspace"
    left = sandbox.read_tree(workspace)
    checkpoint = Checkpoint(played.folder, {}, [], sandbox.Limits())
    checkpoint.apply(checkpoint.changes())
    remove(workspace)
    checkpoint.restore()
    assert sandbox.read_tree(workspace) == left


@pytest.mark.parametrize(("brief", "kept"), [("Mend it.", []), ("Use Git.", [".git/HEAD"])])
def test_repository_is_work_only_if_the_task_asks_for_one(tmp_path, brief, kept):
    files = {"brief.md": File(brief.encode()), "workspace/.git/HEAD": File(b"")}
    sandbox.write_tree(files, tmp_path)
    assert list(read_work(tmp_path, {}, sandbox.Limits())["files"]) == kept


@pytest.mark.docker
def test_environment_that_stays_does_not_lower_the_reference_of_multi5():
    instance = get_generator("MULTI5_lift_display_build").generate(0)
    links = {".venv/bin/python": Link("/usr/bin/python3"), "stale": Link("no/such/file")}
    assert grade(instance, instance.solved_tree() | links, sandbox.grading_sandbox).failed == []
