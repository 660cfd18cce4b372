"""One line in a benchmark's list of metrics reaches every place that shows a figure."""

import io
import json
import re
import shutil
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from rich.console import Console

from leaderboard import Metric, compare, load, table_figures, team_figures
from leaderboard.loading import read_submission
from leaderboard.metrics import table, team
from runner import cli
from runner.store.result import Result
from runner.tracking.__main__ import fill
from tests.extending.support import logged, page_text
from tests.leaderboard.support import RELEASE, command, edited, figure
from tests.leaderboard.synthetic import Team
from tests.runner.team.support import FIXTURES

CHECKS = Metric(
    "checks_share",
    "Checks met",
    measure=lambda run: run["metrics"]["checks_passed"] / run["metrics"]["checks_total"],
)
BEST_FED = Metric(
    "best_fed",
    "Best fed",
    range=lambda rules: (0, rules.rounds_allowed),
    style="number",
    measure=lambda episode, rules: max(episode.meals),
)


@pytest.fixture
def declare():
    """Has the effect of that line."""

    def add():
        team.METRICS.append(CHECKS)
        table.METRICS.append(BEST_FED)

    before = list(team.METRICS), list(table.METRICS)
    yield add
    team.METRICS[:], table.METRICS[:] = before


@pytest.fixture
def leaderboard(here, capsys):
    return partial(command, capsys)


def made_up(outcomes, name="alpha", **more):
    """A team with a run for each task, seed, repeat and number of goals met."""
    own = Team(name)
    for task, seed, repeat, met in outcomes:
        result = own.add(task, met=met, seed=seed, repeat=repeat).result
        score = result["details"]["score"]
        result["metrics"] |= score["secondary"] | {k: score[k] for k in ("pass", "workspace_score")}
        result["metrics"] |= more
    return own


def summary_of(own):
    overrides = ["task=S1_tiny", f"tasks_dir={FIXTURES / 'suite'}", "model=mock"]
    [planned] = cli.plan(overrides, [])
    summary, console = planned.summary(), Console(file=io.StringIO(), width=200)
    for run in own.runs:
        place = {key: run.result["config"][key] for key in ("task", "seed")}
        config = planned.config.model_copy(update=place)
        job = SimpleNamespace(agent="alpha", condition="full", config=config)
        summary.add(job, Result.model_validate(run.result))
    summary.print(console)
    return console.file.getvalue()


def intervals_in(text):
    return re.findall(r"\d[\d.]*–[\d.]+", text)


@pytest.mark.parametrize(
    ("outcomes", "shown"),
    [
        ([(task, 0, 0, 8 * bool(task)) for task in range(4)], "0.30–0.95"),
        ([(0, seed, 0, 8 * bool(seed)) for seed in range(4)], "0.30–0.95"),
        ([(0, 0, repeat, 8 * bool(repeat)) for repeat in range(4)], "0.30–0.95"),
        ([(n % 5, n % 3, n // 15, n * n % 9 + n % 2) for n in range(22)], None),
    ],
    ids=["tasks", "seeds", "repeats", "mixed"],
)
def test_the_terminal_and_the_site_give_the_same_interval(leaderboard, here, outcomes, shown):
    own = made_up([(*place, min(met, 8)) for *place, met in outcomes])
    found = team_figures(own.submission.entry)
    rows = [
        figure(found, name, "full") for name in ("pass_rate", "partial_score", "workspace_score")
    ]
    printed = intervals_in(summary_of(own))
    assert printed == [f"{row.low:.2f}–{row.high:.2f}" for row in rows]
    assert shown in (None, printed[0])
    leaderboard("report", own.write(here / "outputs"))
    assert f"[{100 * rows[0].low:.1f}, {100 * rows[0].high:.1f}]" in page_text(
        "site/teambench.html"
    )


def test_a_new_team_metric_shows_everywhere(leaderboard, here, empty_store, declare):
    teams = [
        made_up([(task, 0, 0, met + task) for task in range(3)], name)
        for name, met in (("alpha", 4), ("beta", 1))
    ]
    for own in teams:
        own.write(here / "outputs")
    declare()
    row = figure(team_figures(teams[0].submission.entry), "checks_share", "full")
    assert row.value == pytest.approx(6 / 9)
    assert intervals_in(summary_of(teams[0]))[-1] == f"{row.low:.2f}–{row.high:.2f}"
    shutil.copy(empty_store, "mlflow.db")
    fill(here / "outputs", "coordbench")
    runs, columns = logged("teambench")
    assert sorted(round(9 * run["checks_share"]) for run in runs) == [2, 3, 4, 5, 6, 7]
    assert "metrics.`checks_share`" in columns
    leaderboard("export", "--out", "files")
    exported = json.loads(Path("files/teambench_alpha.json").read_text())
    assert {run["metrics"]["checks_share"] for run in exported["runs"]} == {5 / 9, 6 / 9, 7 / 9}
    gaps = compare(load("files"), "alpha", "beta").set_index("metric").value
    assert gaps["checks_share"] == pytest.approx(3 / 9)
    assert_on_pages_and_in_tables(leaderboard, "teambench", "Checks met", "0.667")
    too_high = lambda document: document["runs"][0]["metrics"].update(checks_share=2)  # noqa: E731
    path = edited(here / "files/teambench_alpha.json", here / "x.json", too_high)
    assert "range is 0 to 1" in leaderboard("validate", path).err


def test_a_new_table_metric_shows_everywhere(leaderboard, sweep, here, empty_store, declare):
    given = ["model=backoff,random", "table=n3", "episodes=4"]
    assert "best" not in sweep(*given).out
    shutil.copy(empty_store, "mlflow.db")
    fill(here / "outputs", "coordbench")
    declare()
    printed = sweep(*given).out
    assert "2 skipped as already finished" in printed
    fill(here / "outputs", "coordbench")
    leaderboard("export", "--out", "files")
    [entry] = load("files/dpbench_backoff.json")
    row = figure(table_figures(entry), "best_fed", "sim3nc")
    [sample] = entry.samples.values()
    assert row.value == sum(max(episode.meals) for episode in sample.episodes) / 4 > 0
    assert f"{row.low:.1f}–{row.high:.1f}" in printed
    runs, columns = logged("dpbench")
    assert (len(runs), max(run["best_fed"] for run in runs)) == (2, row.value)
    assert "metrics.`best_fed`" in columns
    assert "Best fed" in leaderboard("compare", "backoff", "random").out
    assert_on_pages_and_in_tables(leaderboard, "dpbench", "Best fed", f"{row.value:.1f}")
    raised = lambda document: document["runs"][0]["metrics"].update(best_fed=29)  # noqa: E731
    path = edited(here / "files/dpbench_backoff.json", here / "x.json", raised)
    assert "metrics.best_fed is 29" in leaderboard("validate", path).err
    table.METRICS.remove(BEST_FED)
    assert leaderboard("validate", "files/dpbench_backoff.json").code == 0


def assert_on_pages_and_in_tables(leaderboard, benchmark, *texts):
    leaderboard("build", "files")
    leaderboard("tables", "files", "--all", "--no-plots")
    entries = " ".join(map(page_text, Path("site/entries").iterdir()))
    papers = " ".join(path.read_text() for path in Path("tables").glob(f"{benchmark}_*.tex"))
    for shown in (page_text(f"site/{benchmark}.html"), entries, papers):
        assert all(text in shown for text in texts)


def test_the_releases_submissions_keep_their_digests_and_levels(leaderboard, declare):
    declare()
    recorded = {path.stem for path in (RELEASE / "records").iterdir()}
    digests = {read_submission(file).entry.digest for file in (RELEASE / "submissions").iterdir()}
    assert recorded
    assert recorded <= digests
    assert leaderboard("build", RELEASE / "submissions", "--records", RELEASE / "records").code == 0
    assert "Regraded" in page_text("site/teambench.html")
    assert "Checks met" not in page_text("site/teambench.html")


def test_forbidden_attempts_are_shown_for_each_role(leaderboard, here):
    roles = {"planner": {"forbidden_attempts": 3}, "reviewer": {"forbidden_attempts": 1}}
    outcomes = [(task, 0, 0, 8) for task in range(2)]
    own = made_up(outcomes, forbidden_attempts=4, questions_asked=7, roles=roles)
    leaderboard("report", own.write(here / "outputs"))
    [page] = map(page_text, Path("site/entries").iterdir())
    assert "by role Condition Planner Reviewer Full team 3.0 [3.0, 3.0] 1.0 [1.0, 1.0]" in page
    assert "Full team 4.0 [4.0, 4.0] 7.0 [7.0, 7.0]" in page
