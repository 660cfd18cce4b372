"""One swept study: its parent run, and what a browser shows of it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from leaderboard.export.tracked import runs_in_mlflow
from runner.tracking.__main__ import fill
from tests.leaderboard.support import RELEASE, program
from tests.runner.sweep import held
from tests.runner.tracking.support import (
    TINY,
    client,
    free_port,
    mlflow_ui,
    parents,
    runs,
    serving,
    traces,
)
from tests.support.server import Server, failure
from tests.support.sweeps import finish, start, wait_until

WIDTH = 1700


@pytest.fixture(scope="module")
def project(tmp_path_factory, empty_store):
    """Six jobs, of which the provider fails one."""

    def answer(call):
        is_last = call.body["temperature"] == 1 and "10 philosophers" in str(call.body["messages"])
        return failure(500) if is_last else "ACTION: GRAB_LEFT"

    folder = tmp_path_factory.mktemp("project")
    shutil.copy(empty_store, folder / "mlflow.db")
    swept = ("philosophers=5,10,3", "model.temperature=0.5,1", "model.max_retries=0")
    with Server(answer) as server:
        prices = ("model.price_in=1000", "model.price_out=0")
        done = finish(start(*swept, *server.model, *prices, *TINY, cwd=folder))
    assert (done.code, "warning" in done.err) == (1, False), done.err
    return folder


@pytest.fixture(scope="module")
def ui(project):
    with mlflow_ui(project) as address:
        yield address


@pytest.fixture
def page(ui):
    """Of a new profile, which can reach nothing but the server."""
    from playwright.sync_api import sync_playwright

    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program("chromium"), args=[only_loopback]
        )
        context = browser.new_context(viewport={"width": WIDTH, "height": 900})
        context.route(lambda url: not url.startswith(ui), lambda route: route.abort())
        context.set_default_timeout(60_000)
        yield context.new_page()


def in_view(page, text):
    """Where the text is, once it is on the screen."""
    found = page.get_by_text(text).first
    found.wait_for()
    box = found.bounding_box()
    assert box["x"] + 40 < WIDTH * 0.73, text  # MLflow's assistant covers the rest at first.
    assert box["y"] < 900, text
    return box


def test_parent_has_progress_spend_means_and_plots_and_fails_with_a_job(project, monkeypatch):
    monkeypatch.chdir(project)
    [parent] = parents()
    metrics = parent.data.metrics
    assert parent.info.status == "FAILED"
    assert [metrics[k] for k in ("jobs", "jobs_finished", "jobs_failed", "progress")] == [
        6,
        5,
        1,
        1,
    ]
    calls = 2 * (2 * 3 + 2 * 5 + 10)  # Each episode deadlocks at once.
    assert metrics["spent_usd"] == metrics["total_cost_usd"] == pytest.approx(0.1 * calls)
    assert metrics["deadlock_rate/openai_served sim10nc model.temperature_0.5"] == 1
    assert re.findall(r"sim(\d+)nc", parent.data.tags["mlflow.note.content"]) == [*"3355", "10"]
    files = {file.path for file in client().list_artifacts(parent.info.run_id)}
    assert {"deadlock_rate_by_philosophers.png", "deadlock_rate_by_philosophers.csv"} <= files
    assert len({run.info.run_name for run in runs()}) == len(traces()) == 6


def test_a_refill_leaves_the_store_as_it_is(project, monkeypatch, capsys):
    monkeypatch.chdir(project)
    assert fill(Path("outputs")) == 0
    assert "Added 0 runs" in capsys.readouterr().out
    assert [parent.info.status for parent in parents()] == ["FAILED"]


def test_a_running_sweep_shows_its_progress(new_store):
    process = start(*held.JOB)
    try:
        wait_until(lambda: client().get_experiment_by_name("coordbench"))
        wait_until(lambda: [parent for parent in parents() if parent.data.metrics])
        [parent] = parents()
        assert (parent.info.status, parent.data.metrics["jobs_finished"]) == ("RUNNING", 0)
    finally:
        held.let_go()
        finish(process)
    [parent] = parents()
    assert (parent.info.status, parent.data.metrics["progress"]) == ("FINISHED", 1)


def test_the_experiment_opens_with_the_runs_in_view(page, ui):
    page.goto(ui)
    page.get_by_text("coordbench", exact=True).first.click()
    in_view(page, re.compile("^deadlock_rate"))
    in_view(page, re.compile(r"^openai/served sim3nc model\.temperature=0\.5"))
    page.get_by_text("View traces").click()
    for seats in (3, 5, 10):
        in_view(page, re.compile(rf"^philosophers={seats} temperature=0\.5"))
    in_view(page, re.compile(r"^worst_fed_rate 0, meals_per_allowed_round 0"))

    page.goto(f"{ui}/#/experiments/1/runs")
    in_view(page, re.compile("^philosophers=5,10,3"))
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="dpbench").click()
    page = opened.value
    for column in ("model", "condition", "philosophers", "model.temperature", "deadlock_rate"):
        in_view(page, re.compile(f"^{column}$"))
    rows = [in_view(page, re.compile(f"^sim{seats}nc$"))["y"] for seats in (3, 5, 10)]
    assert rows == sorted(rows)


def fills_and_exports():
    shutil.copytree(RELEASE / "outputs", "outputs")
    for _ in range(2):
        assert fill(Path("outputs"), "remote") == 0
    found = runs(experiment="remote")
    assert len(found) == len(runs_in_mlflow(experiment="remote")) == 5
    for run in found:
        [trace] = traces(run)
        assert (len(trace.data.spans) > 2, bool(trace.info.assessments)) == (True, True)


def test_a_tracking_server_takes_runs_and_traces(ui, here, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", ui)
    fills_and_exports()


def test_postgresql_takes_runs_and_traces(here, monkeypatch, request):
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    programs = Path(installed[-1] if installed else program("initdb")).parent
    user = {"user": "nobody"} if os.geteuid() == 0 else {}  # It refuses to run as root.
    data = subprocess.check_output(["mktemp", "-d", "-p", "/tmp"], text=True, **user).strip()
    request.addfinalizer(lambda: shutil.rmtree(data))
    initdb = [programs / "initdb", "-D", data, "-A", "trust", "-U", "mlflow", "--no-sync"]
    subprocess.run(initdb, cwd=data, check=True, capture_output=True, **user)
    port = free_port()
    monkeypatch.setenv(
        "MLFLOW_TRACKING_URI", f"postgresql+psycopg2://mlflow@127.0.0.1:{port}/postgres"
    )
    command = [programs / "postgres", "-D", data, "-k", data, "-F", "-h", "127.0.0.1", "-p", port]
    with serving(command, port, cwd=data, **user):
        fills_and_exports()
