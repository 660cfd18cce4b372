"""The tables that end a sweep, and what it says of runs that it reuses."""

import io
import shutil
import subprocess
import sys

import pytest
from rich.console import Console

from runner import cli
from runner.store.flags import with_flags
from runner.store.result import read_result
from tests.leaderboard.support import RELEASE
from tests.runner.team.support import FIXTURES

TABLE = ["table=n3", "episodes=1", "max_timesteps=1", "model.server=mine"]
TEAM = ["task=S1_tiny", f"tasks_dir={FIXTURES / 'suite'}", "condition=oracle", "model=mock"]


def stored(pattern):
    return read_result(next(RELEASE.glob(f"outputs/*/{pattern}*")))


def printed(overrides, *results):
    [job] = cli.plan(overrides, [])
    summary, console = job.summary(), Console(file=io.StringIO(), width=80)
    for result in results:
        summary.add(job, result)
    summary.print(console)
    return console.file.getvalue()


def failed(result, cause):
    return result.model_copy(update={"status": "error", "cause": cause})


def test_a_flagged_run_is_reused_and_paid_for_again_only_on_request(sweep, serve, here):
    shutil.copytree(RELEASE / "outputs", "outputs")
    server = serve(lambda _: "ACTION: WAIT")
    done = sweep(*TABLE, *server.model, "seed=0,1")
    assert (done.code, server.calls) == (0, [])
    assert "flagged: openai/served sim3nc seed 1: it scored a reply that was cut" in done.out
    assert (done.out.count("(flagged)"), "add fresh=true" in done.out) == (1, True)
    assert "flagged" not in sweep(*TABLE, *server.model, "seed=1", "fresh=true").out
    assert "flagged" not in sweep(*TABLE, *server.model, "seed=0,1").out
    assert len(server.calls) == 3


def test_a_flagged_team_run_is_in_no_mean_with_a_clean_one(here):
    lost = stored("oracle")
    won = lost.model_copy(update={"metrics": lost.metrics | {"pass": True}})
    lines = printed(TEAM, with_flags(lost, ["cut_reply"]), won).splitlines()
    rows = [line.split()[2:5] for line in lines if line.startswith("mock")]
    assert rows == [["1", "1", "1.00"], ["1", "1", "0.00"]]
    assert sum("oracle (flagged)" in line for line in lines) == 1


@pytest.mark.parametrize(
    ("overrides", "run", "words"),
    [(TEAM, "oracle", "2 filtered"), (["model=random"], "sim3nc", "filter, with no score: 2 runs")],
)
def test_filtered_runs_are_counted_beside_the_score(here, overrides, run, words):
    errors = [failed(stored(run), cause) for cause in ("filtered", None, "filtered")]
    assert words in printed(overrides, stored(run), *errors)
    assert "filter" not in printed(overrides, stored(run), errors[1])


def test_a_model_that_another_serves_is_not_set_beside_its_published_figures(here):
    overrides = ["model=grok-4.1", "show_published=true"]
    assert "none for this run" not in printed(overrides, stored("sim3nc"))
    served = printed([*overrides, "model.served_as=grok-4.3"], stored("sim3nc"))
    assert "none for this run" in served


def test_a_sweep_loads_none_of_the_leaderboards_statistics():
    code = "import sys, runner.sweep.reporter, runner.tracking.store\n"
    code += "sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
