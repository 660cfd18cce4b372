"""A third benchmark, in `meeting/`, goes the whole way with no change to the product."""

import contextlib
import copy
import json
import os
import shutil
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path

import pytest

from leaderboard import LeaderboardError, Metric, compare, custom_figures, load, rankings
from leaderboard.benchmarks import benchmarks_of
from leaderboard.checking import check, seal
from runner import job
from runner.tracking.__main__ import fill
from runner.verify.cli import main as verify
from tests.extending.support import logged, page_text
from tests.leaderboard.support import command
from tests.runner.tracking.support import below, traces
from tests.support.server import Server
from tests.support.sweeps import ROOT, finish, results, start

EXAMPLE = Path(__file__).with_name("meeting")
MEETING = ["--config-dir", EXAMPLE, "condition=meeting"]
PRICES = ["model.price_in=1", "model.price_out=2"]


def places(call):
    """The very first reply differs from all the others."""
    return "<b>Rossio</b>" if call.number else "Belém"


@pytest.fixture(scope="module")
def study(tmp_path_factory, empty_store):
    """A sweep by a user whose package has the entry point. This process never loads it."""
    folder = tmp_path_factory.mktemp("meeting")
    shutil.copy(empty_store, folder / "mlflow.db")
    (info := folder / "installed/meeting-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: meeting\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[{job.ENTRY_POINTS}]\nmeeting = meeting:MeetingJob\n")
    path = [str(info.parent), str(EXAMPLE), *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, path))}
    with Server(places) as server:
        models = "model.name=openai/served,openai/steady"
        given = [*MEETING, *server.model[::2], models, *PRICES, "seed=range(4)", "concurrency=1"]
        done = finish(start(*given, cwd=folder, env=environment))
    assert (done.code, len(server.calls)) == (0, 16), done.err
    (folder / "printed.txt").write_text(done.out)
    return folder


@pytest.fixture
def leaderboard(study, monkeypatch, capsys):
    monkeypatch.chdir(study)
    return partial(command, capsys)


@pytest.fixture
def document(leaderboard, tmp_path):
    leaderboard("export", "outputs", "--out", tmp_path)
    return json.loads((tmp_path / "meeting_openai_served.json").read_text())


@pytest.fixture
def registered(monkeypatch):
    """As a program of the user's own would do it."""
    monkeypatch.syspath_prepend(EXAMPLE)
    monkeypatch.setitem(job.BENCHMARKS, "meeting", "meeting:MeetingJob")
    yield job.job_type("meeting")
    del sys.modules["meeting"]


def test_the_docs_show_this_example():
    page = (ROOT / "docs/extending.md").read_text()
    assert (EXAMPLE / "meeting.py").read_text().partition('"""\n\n')[2] in page
    assert (EXAMPLE / "condition/meeting.yaml").read_text() in page


def test_the_summary_has_its_metric_and_cost(study):
    lines = [" ".join(line.split()) for line in (study / "printed.txt").read_text().splitlines()]
    place = lines.index("openai/served 1 4 0.75 0 $0.0010")
    assert lines[place + 1] == "meeting 0.30–0.95"


def test_mlflow_has_its_runs_and_a_view(leaderboard):
    runs, columns = logged("meeting")
    assert sorted(run["met"] for run in runs) == [0] + [1] * 7
    assert {run["total_tokens_in"] for run in runs} == {200}
    assert "metrics.`met`" in columns
    shown = [(len(below(one)), one.info.token_usage["input_tokens"]) for one in traces()]
    assert shown == [(2, 200)] * 8


def test_it_is_exported_validated_and_shown_where_it_is_not_installed(leaderboard, tmp_path):
    assert leaderboard("export", "--out", tmp_path / "files").code == 0
    checked = leaderboard("validate", *sorted((tmp_path / "files").iterdir()))
    assert "is valid: openai/served, 4 runs in 1 condition, 0 in error" in checked.out
    assert leaderboard("build", tmp_path / "files", "--out", tmp_path / "site").code == 0
    board = page_text(tmp_path / "site/boards/meeting.html")
    assert "openai/steady 100.0% [51.0, 100.0]" in board
    assert "openai/served 75.0% [30.1, 95.4]" in board
    assert "meeting (custom)" in page_text(tmp_path / "site/index.html")
    assert "meeting" not in sys.modules


def test_the_report_tables_and_statistics_have_it(leaderboard, tmp_path):
    assert "75.0% [30.1, 95.4]" in leaderboard("report", "--out", tmp_path / "site").out
    [runs] = (tmp_path / "site/runs").glob("openai_served*/0.js")
    assert json.dumps("Belém")[1:-1] in runs.read_text()
    assert "<h3>Met by model" in (tmp_path / "site/index.html").read_text()
    leaderboard("tables", "--all", "--no-plots", "--out", tmp_path)
    assert "75.0%" in (tmp_path / "study_meeting.md").read_text()
    assert "75.0%" in (tmp_path / "custom_meeting_meeting_ranking.md").read_text()
    assert "-0.250" in leaderboard("compare", "openai/served", "openai/steady").out
    entries = load()
    assert rankings(entries)[["entry", "worst_rank"]].to_numpy().tolist() == [
        ["openai/steady", 2],
        ["openai/served", 2],
    ]
    assert compare(entries, "openai/served", "openai/steady").n.tolist() == [4]
    assert custom_figures(entries[0]).metric.tolist() == ["met", "cost_usd"]


def test_mlflow_is_filled_where_it_is_not_installed(study, here, empty_store):
    shutil.copy(empty_store, here / "mlflow.db")
    assert fill(study / "outputs", "coordbench") == 0
    runs, columns = logged("meeting")
    assert (len(runs), "metrics.`met`" in columns) == (8, True)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: d["runs"][0]["metrics"].update(met=0.5), "aggregates"),
        (lambda d: d["runs"][0]["metrics"].update(met=2), "range is 0 to 1"),
        (lambda d: d["runs"][0].update(setting="0" * 64), "settings are not those"),
        (lambda d: d["metrics"][0].update(range=[1, 1]), "range of met is empty"),
        (lambda d: d["metrics"][0].update(range=[0, None]), "needs a finite range"),
        (lambda d: d["metrics"][0].update(name="seed"), "seed is taken"),
        (lambda d: d["metrics"][0].update(measure="os:getcwd"), "must not contain"),
        (lambda d: d.update(benchmark="meeting:MeetingJob"), "benchmark must match"),
        (lambda d: d.update(benchmark="../index"), "benchmark must match"),
    ],
)
def test_an_edited_submission_is_refused(document, change, message):
    change(document)
    with pytest.raises(LeaderboardError, match=message):
        check(document, "x")


def test_no_damage_to_a_submission_gives_a_traceback(document):
    def places_in(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places_in(value[key])

    del document["runs"][2:]
    parts = [document[key] for key in ("metrics", "settings")] + [document["runs"][0]]
    built = 0
    for outer, key in list(places_in(parts))[::2]:
        kept = outer[key]
        for outer[key] in (None, -1, 1e15, "<i>"):
            with contextlib.suppress(LeaderboardError):
                [benchmark] = benchmarks_of([seal(document)[1]])[2:]
                built += bool([*benchmark.paper(defaultdict(str)), *benchmark.ranks()])
        outer[key] = kept
    assert built > 10


def test_a_lower_value_ranks_first_where_the_metric_says_so(document):
    def entry(title, value, better):
        own = copy.deepcopy(document)
        own["agent"]["title"], own["metrics"][0]["better"] = title, better
        own["runs"] = [
            own["runs"][0] | {"id": f"{seed:032x}", "seed": seed, "metrics": {"met": value}}
            for seed in range(10)
        ]
        return seal(own)[1]

    for better, first in (("higher", "one"), ("lower", "zero")):
        found = rankings([entry("one", 1, better), entry("zero", 0, better)])
        assert (found.entry[0], found.worst_rank.tolist()) == (first, [1, 2])


def test_a_subclass_of_job_in_the_registry_reaches_the_mlflow_writer_and_a_report(
    sweep, here, empty_store, monkeypatch, capsys
):
    monkeypatch.syspath_prepend(EXAMPLE.parent)
    monkeypatch.setitem(job.BENCHMARKS, "whole", "whole_job:WholeJob")
    shutil.copy(empty_store, here / "mlflow.db")
    (here / "own/condition").mkdir(parents=True)
    (here / "own/condition/whole.yaml").write_text("benchmark: whole\nname: whole\n")
    given = ["condition=whole", "task=walk", "model=mock", "seed=0,1", "tracking=true"]
    assert "own summary" in sweep("--config-dir", "own", *given).out
    runs, _ = logged("whole")
    assert sorted((run["distance"], run["own"]) for run in runs) == [(-1.5, 7), (-0.5, 7)]
    assert "mock (scripted)   whole       -1.000" in command(capsys, "report").out


def test_a_new_metric_is_measured_from_the_journal_with_no_call(
    registered, sweep, serve, monkeypatch
):
    server = serve(places)
    sweep(*MEETING, *server.model)
    letters = Metric(
        "letters", "Letters", range=(0, 100), measure=lambda r: len(r["metrics"]["places"][0])
    )
    monkeypatch.setattr(registered, "metrics", (*registered.metrics, letters))
    assert "letters" in sweep(*MEETING, *server.model).out
    assert (results()[0]["metrics"]["letters"], len(server.calls)) == (len("Belém"), 2)


def test_other_prompts_and_versions_are_paid_for_and_never_pooled(
    registered, sweep, serve, monkeypatch
):
    server = serve(places)
    sweep(*MEETING, *server.model, "condition.prompt=lisbon,porto")
    monkeypatch.setattr(registered, "version", 2)
    sweep(*MEETING, *server.model, "condition.prompt=porto")
    [entry] = load()
    assert len(server.calls) == 6
    assert set(custom_figures(entry).condition) == {
        "meeting condition.prompt=lisbon version=1",
        "meeting condition.prompt=porto version=1",
        "meeting condition.prompt=porto version=2",
    }


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["model=mock"], "mock (scripted) cannot play meeting"),
        (["model=mock", "task=S1_hidden_spec"], "Use task=meeting"),
        (["model=mock", "condition.benchmark=this"], "names no known benchmark"),
    ],
)
def test_bad_input_is_named_before_any_call(registered, sweep, overrides, message):
    done = sweep(*MEETING, *overrides)
    assert (done.code, message in done.err, "this" in sys.modules) == (2, True, False)


def test_its_task_alone_finds_it_and_a_dry_run_counts_its_calls(registered, sweep):
    done = sweep("--config-dir", EXAMPLE, "task=meeting", "model=gpt-5.2", "dry_run=true")
    assert "at most 2 model calls" in done.out


def test_the_verifier_says_that_it_cannot_regrade_it(document, tmp_path, capsys):
    assert verify([str(tmp_path / "meeting_openai_served.json")]) == 1
    assert "custom benchmark, which cannot be regraded" in capsys.readouterr().out


def test_it_is_a_study_like_any_other(leaderboard, tmp_path):
    leaderboard("export", "outputs", "--out", tmp_path / "files")
    for source in ("outputs", "mlflow.db", tmp_path / "files"):
        given = ["--x", "model", "--y", "met", "--out", tmp_path / "fig.svg"]
        assert leaderboard("plot", source, *given).code == 0
        assert "openai/served,met,0.75,0.3006" in (tmp_path / "fig.csv").read_text()
    tested = leaderboard("compare", "openai/steady", "openai/served", "--metric", "met", "--csv")
    assert "meeting,meeting,met,1,0.75,0.25," in tested.out
