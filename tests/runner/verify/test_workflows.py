import re
import subprocess
from pathlib import Path

import pytest
import yaml

from leaderboard import cli as leaderboard
from runner.verify.cli import main
from tests.leaderboard.support import program
from tests.support.sweeps import ROOT

WORKFLOWS = ROOT / ".github" / "workflows"


def git(*args, cwd="."):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    command = ["git", *identity, *args]
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def commit():
    git("add", ".")
    git("commit", "--allow-empty", "-m", "change")


@pytest.fixture
def pull_request(sweep):
    git("init")
    Path("shared/submissions").mkdir(parents=True)
    Path("shared/submissions/earlier.json").write_text("{}")
    sweep("model=greedy", "episodes=1")
    commit()
    leaderboard.main(["export", "outputs", "--out", "shared/submissions"])


def test_actionlint_passes():
    command = [program("actionlint"), *WORKFLOWS.glob("*.yml")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_no_secret_is_near_a_pull_request_or_submitted_work():
    for path in WORKFLOWS.glob("*.yml"):
        workflow = yaml.safe_load(path.read_text())
        assert workflow["permissions"] == {"contents": "read"}
        assert "pull_request_target" not in path.read_text()
        for name, job in workflow["jobs"].items():
            assert ("secrets." in str(job)) == ((path.name, name) == ("publish.yml", "held-out"))


def test_a_pull_request_that_adds_a_submission_is_regraded(pull_request, capsys):
    commit()
    assert main(["--pull-request", "."]) == 0
    assert "regraded: shared/submissions/dpbench_greedy.json" in capsys.readouterr().out


@pytest.mark.parametrize(
    "path", ["records.json", "shared/submissions/earlier.json", "shared/submissions/x.py"]
)
def test_a_pull_request_may_change_nothing_else(pull_request, capsys, path):
    Path(path).write_text("changed")
    commit()
    assert main(["--pull-request", "."]) == 2
    assert f'changes "{path}"' in capsys.readouterr().err


def test_records_survive_from_one_merge_to_the_next(here, monkeypatch):
    """Runs the workflow's own shell steps against a local remote."""
    jobs = yaml.safe_load((WORKFLOWS / "publish.yml").read_text())["jobs"]
    fetch, store = jobs["regrade"]["steps"][1]["run"], jobs["record"]["steps"][-1]["run"]
    git("init", "-b", "main")
    Path("code.py").touch()
    commit()
    for merge in ("first", "second"):
        git("clone", "--depth=1", here.as_uri(), merge)
        (temporary := here / f"{merge}-temp").mkdir()
        monkeypatch.setenv("RUNNER_TEMP", str(temporary))
        subprocess.run(["bash", "-e", "-c", fetch], cwd=merge, check=True)
        (temporary / "records" / f"{merge}.json").touch()
        subprocess.run(["bash", "-e", "-c", store], cwd=merge, check=True)
    kept = {"README.md", "first.json", "second.json"}
    assert set(git("ls-tree", "--name-only", "verification").split()) == kept
    assert {path.name for path in (temporary / "records").iterdir()} == kept


def steps():
    jobs = [yaml.safe_load(path.read_text())["jobs"] for path in WORKFLOWS.glob("*.yml")]
    actions = [yaml.safe_load(path.read_text()) for path in ROOT.glob(".github/actions/*/*.yml")]
    parts = [job for named in jobs for job in named.values()] + [one["runs"] for one in actions]
    return [step for part in parts for step in part["steps"]]


def test_every_action_runs_on_node_24():
    first_major = {
        "actions/checkout": 5,
        "actions/deploy-pages": 5,
        "actions/download-artifact": 7,
        "actions/setup-python": 6,
        "actions/upload-artifact": 6,
        "actions/upload-pages-artifact": 5,
    }
    used = {tuple(step["uses"].split("@v")) for step in steps() if "@" in step.get("uses", "")}
    assert {action for action, _ in used} == first_major.keys()
    assert [action for action, major in used if int(major) < first_major[action]] == []


def test_workflows_install_python_packages_by_bootstrap_alone():
    scripts = "\n".join([(ROOT / ".ci/run").read_text(), *(s.get("run", "") for s in steps())])
    assert scripts.count("bootstrap.py install") == 2
    assert not re.search(r"\b(pip|pip3|pipx|uv|uvx)\b", scripts)
