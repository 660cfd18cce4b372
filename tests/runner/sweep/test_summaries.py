"""The tables that end a sweep, and what it says of runs that it reuses."""

import io
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from rich.console import Console

from runner import cli
from runner.models import Reply
from runner.models.usage import Usage
from runner.planning.labels import Labels
from runner.planning.plan import Plan
from runner.store.flags import with_flags
from runner.store.result import read_result
from runner.summary import with_swept_values
from tests.leaderboard.support import RELEASE
from tests.runner.team.support import FIXTURES
from tests.support.server import completion, failure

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


def summary_of(overrides, result_of):
    planned = Plan(overrides)
    labels, summary = Labels(planned), planned.jobs[0].summary()
    for job in planned.jobs:
        summary.add(job, with_swept_values(result_of(job), labels.located(job).telling))
    summary.print(console := Console(file=io.StringIO(), width=200))
    return console.file.getvalue()


def test_team_rows_have_the_swept_values_as_typed_and_custom_teams_say_so(here):
    swept = ["condition=oracle,full,reviewed", "team.message_limit=1000,900"]
    result = stored("oracle")
    result.metrics["roles"] = {}
    shown = summary_of([*TEAM, *swept], lambda _: result)
    assert [line.split("  ")[0] for line in shown.splitlines() if re.match("or|fu|re", line)] == [
        "oracle",
        "full team.message_limit=900",
        "full team.message_limit=1000",
        "reviewed (custom) team.message_limit=900",
        "reviewed (custom) team.message_limit=1000",
    ]
    assert "The ranking figure is pass rate." in shown
    prompts = f"role.planner.prompt='{'Plan well. ' * 30}','Be brief.'"
    shown = summary_of([*TEAM, "condition=full", prompts], lambda _: result)
    assert "full-custom role.planner.prompt='Be brief.'" in shown
    assert re.search(r"full-custom role.planner.prompt='Plan well.{5,15}…\w{4}'", shown)


@pytest.mark.docker
def test_text_calls_are_advised_only_for_a_model_that_called_no_tool_in_any_job(sweep, serve):
    def answer(call):
        if call.body["model"] == "mute" or call.body["temperature"]:
            return "DONE"
        function = {"name": "read", "arguments": '{"path": "/task/brief.md"}'}
        return completion(None, tool_calls=[{"id": "a", "type": "function", "function": function}])

    swept = ("condition=team_no_verify", "team.turns=1", "model.temperature=0,1")
    done = sweep(*TEAM, *serve(answer).model, *swept, "roles.planner.name=openai/mute")
    assert "note: openai/served: the executor called no tool\n" in done.out
    assert [line for line in done.out.splitlines() if "=text" in line] == [
        "note: openai/mute called no tool in any job. If it cannot, use "
        "roles.planner.tool_calling=text"
    ]


def test_advice_that_the_release_stored_is_held_against_the_other_jobs(here):
    idle = stored("oracle")
    able = idle.model_copy(update={"notes": []})
    jobs = [*TEAM, "model=litellm", "model.name=openai/served", "seed=0,1"]
    assert "use model.tool_calling=text" in summary_of(jobs, lambda _: idle)
    assert "tool_calling" not in summary_of(jobs, lambda job: able if job.config.seed else idle)
    planned = Plan(jobs)
    job = planned.jobs[0]
    assert "openai/served: a role called no tool" in Labels(planned).located(job).notes(job, idle)


@pytest.mark.parametrize(
    ("limit", "tokens", "advice"),
    [
        (400, 400, "Raise roles.planner.max_tokens_cap"),
        (100, 100, "Raise roles.planner.max_tokens"),
        (400, 30, "its context window"),
        (60, 60, "its context window"),
    ],
)
def test_a_higher_limit_is_advised_only_if_that_limit_cut_the_reply(here, limit, tokens, advice):
    [job] = cli.plan(["model=gpt-5.2", "model.max_tokens=100", "model.max_tokens_cap=400"])
    usage = Usage()
    usage.add(Reply(finish_reason="length", limit=limit, tokens_out=tokens))
    [note] = usage.notes(job.config.model, "roles.planner")
    assert note.endswith(advice)


def test_a_cap_below_the_usual_limit_is_the_one_to_raise(here):
    [job] = cli.plan(["model=gpt-5.2", "model.max_tokens_cap=500"])
    usage = Usage()
    usage.add(Reply(finish_reason="length", limit=500, tokens_out=500))
    assert usage.notes(job.config.model)[0].endswith("Raise model.max_tokens_cap")


def test_a_dry_run_asks_only_for_what_its_bound_lacks(sweep):
    unpriced = ("model=litellm", "model.name=openai/own", "model.base_url=http://127.0.0.1:9/v1")
    shown = sweep(*unpriced, "dry_run=true").out
    assert "cost of openai/own needs dollars for a million tokens: model.price_in" in shown
    assert ("max_tokens" in shown, "Once a run" in shown) == (False, False)
    seated = (f"roles.planner.{line.removeprefix('model.')}" for line in unpriced[1:])
    shown = sweep(*TEAM, "condition=full", "roles.planner=litellm", *seated, "dry_run=true").out
    assert "roles.planner.price_in=…" in shown


def test_a_legend_explains_only_what_the_table_has(sweep, serve):
    small = ("episodes=2", "max_timesteps=2", "model=wait")
    both, one = (sweep(*small, f"condition={c}").out for c in ("sim_nc,seq_nc", "seq_nc"))
    assert ("compare modes" in both, "compare modes" in one) == (True, False)
    assert "The ranking figure is worst-fed rate." in one
    assert "interval" not in sweep(*small, *serve(lambda _: failure(400)).model).out


def test_a_narrow_terminal_keeps_an_agents_name_whole(sweep):
    table = ["model=random", "condition=sim_c", "philosophers=3", "episodes=5"]
    sweep(*table)
    text = printed(table, read_result(next(Path("outputs").glob("dining/*"))))
    assert "(scripted)" in text
    assert "A wider terminal also shows time to deadlock." in text
