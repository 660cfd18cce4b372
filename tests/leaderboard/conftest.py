import contextlib
from functools import partial

import pytest

from leaderboard.export.stored import runs_in
from leaderboard.submissions import submissions, write_submissions
from runner import cli
from tests.leaderboard.support import NAMES, command, program
from tests.leaderboard.synthetic import WORKING, Team, model
from tests.support.server import Server


@pytest.fixture
def leaderboard(here, capsys):
    return partial(command, capsys)


@pytest.fixture(scope="session")
def table_runs(tmp_path_factory):
    """Real runs: two scripts, and a served model that talks in markup and often fails to act."""

    def answer(call):
        action = ("GRAB_LEFT", "GRAB_RIGHT", "GRAB_LEFT", "WAIT", "?")[call.body["seed"] % 5]
        return f"THINKING: hm\nMESSAGE: <img src=x onerror=alert(1)> I wait\nACTION: {action}"

    folder = tmp_path_factory.mktemp("tables")
    common = ["tracking=false", f"output_dir={folder}/outputs", "table=n3"]
    with contextlib.chdir(folder), Server(answer) as server:
        cli.run([*common, "model=random,ordered", "condition=sim_nc,sim_c,seq_nc"])
        prices = ["model.price_in=1", "model.price_out=2"]
        cli.run([*common, *server.model, *prices, "condition=sim_c", "max_timesteps=3"])
    return folder / "outputs"


@pytest.fixture(scope="session")
def entered(tmp_path_factory, table_runs):
    """A folder of submissions of every kind."""
    teams = [
        Team(NAMES[0], 6).sweep(6, 0.95),
        Team(NAMES[1], 6, price=0.0001).sweep(6, 0.5),
        Team((NAMES[1], NAMES[0], NAMES[0]), 6).sweep(6, conditions=["full", "team_no_verify"]),
        Team(NAMES[2], 6).sweep(3, conditions=list(WORKING), errors=0.1),
        Team(model("reference", kind="scripted"), 6, price=0).sweep(6, 2),
    ]
    runs = [run for team in teams for run in team.runs] + runs_in(table_runs)
    folder = tmp_path_factory.mktemp("entered")
    list(write_submissions(submissions(runs), folder))
    return folder


@pytest.fixture(scope="module")
def browser():
    path = program("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """Offline. Any script error, dialog or request beyond the folder fails the test."""
    page, trouble = browser.new_page(offline=True), []
    for event in ("pageerror", "console", "dialog", "requestfailed"):
        page.on(event, lambda happened: trouble.append(happened))
    page.on("request", lambda sent: sent.url.startswith("file:") or trouble.append(sent.url))
    yield page
    page.close()
    assert not trouble
