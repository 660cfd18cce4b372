"""The tidy tables, plots and comparisons of a sweep of one's own."""

import contextlib
import io
import itertools
import shutil

import numpy as np
import pandas as pd
import pytest

import leaderboard as lb
from leaderboard.export.stored import runs_in
from leaderboard.stats.bootstrap import Figure
from leaderboard.stats.paired import figure_difference
from leaderboard.study import Plot, default_plots, draw, load_study, overview, study_of
from leaderboard.study.drawing import _places
from leaderboard.submissions import submissions
from runner import cli
from runner.tracking.__main__ import fill
from tests.leaderboard.support import NAMES, RELEASE, figure
from tests.leaderboard.synthetic import Team, model
from tests.support.server import Server
from tests.support.sweeps import results

approx = pytest.approx
THREE = ("oracle", "restricted", "full")
SECRET = "sesame-0123456789"
ENDS = ["value", "low", "high", "n"]


@pytest.fixture(scope="module")
def seats(tmp_path_factory):
    """Two options of one's own and a script, at three tables and under two prompts."""

    def answer(call):
        actions = ("GRAB_LEFT",) * 5 + ("WAIT",) * (1 if call.body["model"] == "small" else 5)
        return f"ACTION: {actions[call.body['seed'] % len(actions)]}"

    folder = tmp_path_factory.mktemp("seats")
    (folder / "conf/model").mkdir(parents=True)
    with contextlib.chdir(folder), Server(answer) as server:
        url = server.model[2].partition("=")[2]
        for option, name in (("strong", "big"), ("weak", "small")):
            text = f"name: openai/{name}\nbase_url: {url}\nprice_in: {len(name)}\nprice_out: 1\n"
            (folder / f"conf/model/{option}.yaml").write_text(text)
        swept = ["model=strong,weak,random", "philosophers=5,3,10", "prompt=default,minimal"]
        cli.run([*swept, "max_timesteps=2", "episodes=5", "tracking=false"], [folder / "conf"])
    return folder / "outputs"


def limited(team, limit, conditions=("full",), tasks=8, **options):
    """Add runs under `team.message_limit`. The runner stores a shared run under only one."""
    before, team.protocol = len(team.runs), f"{limit or 0:064}"
    team.sweep(tasks, seeds=(0, 1), conditions=conditions, **options)
    for run in team.runs[before:]:
        usual = run.result["config"]["team"]
        by_role = dict.fromkeys(usual["message_limit"], limit)
        run.result["provenance"]["settings"] = usual | {"message_limit": by_role}
        run.result["config"]["team"] = usual | {"message_limit": limit, "turns": None}
    return team


@pytest.fixture(scope="module")
def limits(tmp_path_factory):
    team = limited(Team(), 900, THREE, skill=0.7)
    limited(limited(team, None, skill=0.95), 1000, skill=0.8)
    return team.write(tmp_path_factory.mktemp("limits"))


def drawn(leaderboard, source, options):
    done = leaderboard("plot", source, *options.split(), "--out", "fig.svg")
    assert done.code == 0, done.err
    return pd.read_csv("fig.csv", keep_default_na=False, na_values=[""])


def compared(leaderboard, *args):
    done = leaderboard("compare", *args, "--csv")
    assert done.code == 0, done.err
    return pd.read_csv(io.StringIO(done.out))


def test_a_row_for_each_run_with_typed_columns(seats):
    runs = lb.runs(seats)
    assert len(runs) == len(results(seats)) == 15
    assert set(runs.model) == {"strong", "weak", "random"}
    kinds = runs.dtypes[["philosophers", "deadlock_terminal", "deadlock_rate", "model.price_in"]]
    assert list(map(str, kinds)) == ["int64", "bool", "float64", "float64"]
    assert dict(runs.groupby("model").agent_kind.first())["random"] == "scripted"
    for row in runs.itertuples():
        [stored] = (one for one in results(seats) if one["run_id"] == row.run_id)
        assert row.deadlock_rate == stored["metrics"]["deadlock_rate"]
        assert row.cost_usd == stored["metrics"]["total_cost_usd"]
    assert len(lb.runs(seats, per_setting=True)) == 18


def test_the_episodes_average_to_their_runs(seats):
    episodes, runs = lb.episodes(seats), lb.runs(seats).set_index("folder")
    assert len(episodes) == 75
    metrics = ["deadlock_rate", "meals_per_allowed_round", "avg_fairness"]
    means = episodes.groupby("folder")[metrics].mean()
    assert means.to_numpy() == approx(runs.loc[means.index, metrics].to_numpy())


def test_mlflow_and_submissions_give_the_same_table(seats, limits, leaderboard, here, empty_store):
    shutil.copy(empty_store, "mlflow.db")
    folder = here / "tracked"
    shutil.copytree(next(seats.glob("dining/sim3nc-*random*")), folder / "dining/one")
    fill(folder, "coordbench")
    same = ["run_id", "model", "philosophers", "condition", "deadlock_rate", "status"]
    pd.testing.assert_frame_equal(lb.runs("sqlite:///mlflow.db")[same], lb.runs(folder)[same])
    teams = ["run_id", "model", "condition", "task", "pass_rate", "cost_usd", "failure_modes"]
    for source, columns in ((seats, [*same[:1], *same[2:], "cost_usd"]), (limits, teams)):
        leaderboard("export", source, "--out", source.name)
        one, other = (
            lb.runs(place)[columns].sort_values("run_id", ignore_index=True)
            for place in (source, source.name)
        )
        pd.testing.assert_frame_equal(one, other, check_dtype=False)
    assert len(lb.episodes(seats.name)) == 75


def test_a_limit_is_one_number_however_it_was_stored(here):
    team = limited(Team(), 900, tasks=1)
    old = team.runs[0].result
    old["config"]["team"] = old["provenance"].pop("settings")
    runs = lb.runs(team.write(here / "outputs"))
    assert list(runs["team.message_limit"]) == list(runs["team.message_limit.planner"]) == [900] * 2
    assert runs["team.turns"].isna().all()
    assert load_study().swept == []


def test_the_releases_runs_open_and_a_flagged_one_stands_apart():
    runs = lb.runs(RELEASE / "outputs")
    assert len(runs) == 5
    table = runs[runs.benchmark == "dpbench"].groupby("model").deadlock_rate.mean()
    assert dict(table) == {"openai/served": 1, "openai/served (flagged)": 0, "openai/strict": 1}
    assert list(runs.failure_modes).count("colour_is_the_agreed_one, door_is_painted") >= 1
    assert len(lb.runs(RELEASE / "submissions")) == 5


def test_a_run_in_error_has_no_score_and_each_attempt_counts(here):
    team = Team()
    team.add(0), team.add(0, met=0, attempt=2), team.add(1, met=None)
    runs = lb.runs(team.write(here / "outputs"))
    assert (len(runs), runs.pass_rate.mean()) == (3, 0.5)
    assert list(runs.error.dropna()) == ["no answer from http://10.1.2.3:8000"]
    [row] = load_study().summary("pass_rate").itertuples()
    assert (row.value, row.runs, row.errors) == (0.5, 2, 1)


def test_no_key_or_header_reaches_a_table(here):
    params = {"extra_headers": {"X-Team": SECRET}, "api_key": SECRET, "top_p": 0.5}
    url = f"http://me:{SECRET}@127.0.0.1:1/v1?key={SECRET}"
    team = Team(model("alpha") | {"params": params, "base_url": url})
    team.add(0), team.add(1, met=None, error=f"{SECRET} is refused")
    runs = lb.runs(team.write(here / "outputs"))
    assert SECRET not in runs.to_csv()
    assert set(runs["model.params.top_p"]) == {0.5}
    assert set(runs["model.base_url"]) == {"http://127.0.0.1:1/v1"}


def test_a_scripts_second_attempt_and_a_part_of_a_run_add_no_episodes(leaderboard):
    given = ["model=random", "tracking=false", "max_timesteps=9", "+experiment=sim3nc,seq3nc"]
    cli.run([*given, "episodes=10,20"])
    cli.run([*given, "episodes=20", "fresh=true"])
    episodes = lb.episodes()
    assert (len(results()), len(episodes)) == (4, 40)
    found = drawn(leaderboard, "outputs", "--x episodes --y deadlock_rate --by experiment")
    assert list(found.n) == [10, 20, 10, 20]
    first = episodes[episodes.episode < 10].groupby("experiment").deadlock.mean()
    assert list(found.value[::2]) == approx(list(first))
    assert len(compared(leaderboard, "sim3nc", "seq3nc", "--metric", "deadlock_rate")) == 2


def test_a_plots_numbers_are_in_order_and_are_the_stored_ones(seats, leaderboard, here):
    options = "--x philosophers --y deadlock_rate --by model --where prompt=minimal"
    found = drawn(leaderboard, seats, options)
    assert list(found.philosophers) == [3, 5, 10] * 3
    assert "random (scripted)" in (here / "fig.svg").read_text()
    for stored in results(seats):
        name, config = stored["provenance"]["choices"]["model"], stored["config"]
        if name == "random" or config["prompt"] == "minimal":
            row = found[(found.model == name) & (found.philosophers == config["philosophers"])]
            interval = stored["intervals"]["deadlock_rate"]
            expected = [stored["metrics"]["deadlock_rate"], *map(interval.get, ENDS[1:])]
            assert list(row.iloc[0][ENDS]) == approx(expected)


def test_a_swept_key_is_pooled_only_on_request(seats, leaderboard, here):
    assert load_study(seats).swept == ["model", "philosophers", "prompt"]
    options = "--x philosophers --y deadlock_rate --by model"
    refused = leaderboard("plot", seats, *options.split())
    assert (refused.code, list(here.iterdir())) == (2, [])
    for words in ("prompt also varies (default, minimal)", "--facet prompt", "--over prompt"):
        assert words in refused.err
    pooled = drawn(leaderboard, seats, f"{options} --over prompt")
    assert dict(pooled.groupby("model").n.max()) == {"random": 5, "strong": 10, "weak": 10}
    study = load_study(seats).where({"model": "weak", "prompt": "default"})
    [row] = study.summary("meals_per_allowed_round", over=["philosophers"]).itertuples()
    runs = lb.runs(seats).query("model == 'weak' and prompt == 'default'")
    assert (row.value, row.n) == (approx(runs.meals_per_allowed_round.mean()), 15)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--x message_limit --y tni", "Did you mean team.message_limit?"),
        ("--x model --y pas_rate", "Did you mean pass_rate"),
        ("--x model --y tni", "team.message_limit also varies (900, 1000, null)"),
        ("--x condition --y tni", "made from several conditions"),
        ("--x model --y tni --where model=beta", "no run has model=beta.\nName one of: alpha"),
        ("--x model --y tni --where model", "Write --where model=VALUE"),
        ("--x model --y tni --over sed", "no key named sed"),
        ("--x team.message_limit --y planning_value", "there is no planning_value to draw"),
        ("--x team.message_limit --y tni --out fig.csv", "End it in one of .pdf"),
    ],
)
def test_a_wrong_plot_says_what_to_type(limits, leaderboard, options, words):
    done = leaderboard("plot", limits, *options.split())
    assert (done.code, words in done.err) == (2, True), done.err


def test_each_limit_has_the_tni_of_its_submission(limits, leaderboard, here):
    found = drawn(leaderboard, limits, "--x team.message_limit --y tni")
    assert list(found["team.message_limit"]) == ["900", "1000", "null"]
    assert "no limit" in (here / "fig.svg").read_text()
    assert leaderboard("export", limits, "--out", "files").code == 0
    entries = {entry.settings["message_limit.planner"]: entry for entry in lb.load("files")}
    study = load_study(limits)
    for place, limit in enumerate((900, 1000, None)):
        figures = lb.team_figures(entries[limit], ())
        assert list(found.loc[place, ENDS]) == approx(
            [getattr(figure(figures, "tni"), e) for e in ENDS]
        )
        full = study.where({"team.message_limit": limit, "condition": "full"})
        for metric in ("pass_rate", "turns", "pass_at_2", "false_accept_rate", "limit_hit"):
            expected = [getattr(figure(figures, metric, "full"), end) for end in ENDS]
            assert list(full.summary(metric).loc[0, ENDS]) == approx(expected)
    pd.testing.assert_frame_equal(
        found, drawn(leaderboard, "files", "--x team.message_limit --y tni")
    )
    assert found.value.nunique() == 3


def test_a_run_never_counts_for_a_limit_that_it_would_have_met():
    team = limited(limited(Team(), 900, ("oracle", "team_no_plan"), 1), None, tasks=1)
    found = study_of(team.runs).summary("pass_rate", ["condition", "team.message_limit"])
    held = list(zip(found.condition, found["team.message_limit"].fillna(0), strict=True))
    assert held == [("oracle", 900), ("oracle", 0), ("team_no_plan", 900), ("full", 0)]
    exported = sorted(sorted(set(entry.runs.condition)) for _, entry in submissions(team.runs))
    assert exported == [["full", "oracle"], ["oracle", "team_no_plan"]]


def test_teams_share_the_runs_of_their_executor_alone():
    runs = Team("alpha").sweep(4, conditions=THREE).runs
    runs += Team(("beta", "alpha", "alpha")).sweep(4, conditions=["full"]).runs
    runs += Team("gamma").sweep(4, conditions=["full"]).runs
    study = study_of(runs)
    assert study.swept == ["model", "condition", "roles.planner"]
    found = study.summary("tni", ["roles.planner"])
    assert dict(zip(found["roles.planner"], found.n, strict=True)) == {
        "alpha": 4,
        "beta": 4,
        "gamma": 0,
    }
    plot = Plot("roles.planner", "tni")
    assert "no tni for roles.planner=gamma" in plot.warnings(study, plot.numbers(study))[-1]


def test_a_parameter_that_only_one_model_has_is_swept():
    runs = [Team(model("alpha", params=params)).add(0) for params in ({}, {"top_p": 0.5})]
    assert study_of(runs).swept == ["model.params.top_p"]
    with pytest.raises(lb.LeaderboardError, match=r"top_p also varies \(0.5, null\)"):
        study_of(runs).summary("pass_rate", ["model"])


def test_two_versions_of_a_task_are_not_pooled_unasked():
    team = Team()
    study = study_of([team.add(0), team.add(0, met=0, version=2)])
    with pytest.raises(lb.LeaderboardError, match="changed between runs"):
        study.summary("pass_rate")
    assert list(study.summary("pass_rate", ["task.version"]).value) == [1, 0]
    assert "versions are pooled" in overview(study)[0].caption


def test_a_plot_warns_of_what_else_sets_its_points_apart():
    runs = limited(Team("alpha"), 900, tasks=2).runs + limited(Team("beta"), None, tasks=3).runs
    study, plot = study_of(runs), Plot("team.message_limit", "pass_rate")
    first, second = plot.warnings(study, plot.numbers(study))
    assert first.startswith("model also differs")
    assert "different tasks" in second


def test_numbers_are_to_scale_and_null_stands_apart():
    assert _places([3, 5, 10]) == {3: 3, 5: 5, 10: 10}
    assert _places([100, 900, None]) == {100: 100, 900: 900, None: 1700}
    assert np.diff(list(_places([10, 100, 1000]).values())) == approx([np.log(10)] * 2)


@pytest.mark.filterwarnings("error")
def test_any_name_is_drawn_as_text_and_is_no_formula(leaderboard, here):
    for name in (*NAMES, "long " * 40):
        Team(name).sweep(1, conditions=THREE).write(here / "outputs")
    found = drawn(leaderboard, "outputs", "--x model --y pass_rate --by condition")
    assert "'=1+1" in set(found.model)
    assert "<script>" not in (here / "fig.svg").read_text()


def test_the_default_plots_show_what_was_swept(seats, limits, here):
    study = load_study(seats, limits)
    plots = default_plots(study)
    assert [(plot.y, plot.x, *plot.by, *plot.facet) for plot in plots] == [
        ("worst_fed_rate", "philosophers", "model", "prompt"),
        ("deadlock_rate", "philosophers", "model", "prompt"),
        ("pass_rate", "team.message_limit", "condition"),
        ("partial_score", "team.message_limit", "condition"),
        ("tni", "team.message_limit"),
    ]
    draw(study, plots[1], here / "a.pdf", here / "a.png")
    assert (here / "a.pdf").read_bytes().startswith(b"%PDF")
    assert (here / "a.png").read_bytes().startswith(b"\x89PNG")
    table, team = overview(study)
    assert (len(table.rows), len(team.rows)) == (18, 9)
    assert sum(row[team.columns.index("TNI")] is not None for row in team.rows) == 3


def test_compare_takes_the_names_that_one_ran_with(seats, leaderboard):
    found = compared(leaderboard, "strong", "weak", seats, "--where", "prompt=default")
    assert list(found.within.unique()) == ["sim3nc", "sim5nc", "sim10nc"]
    runs = [run for run in runs_in(seats) if run.result["config"]["prompt"] == "default"]
    entries = [entry for _, entry in submissions(runs)]
    expected = lb.compare(entries, "openai/big", "openai/small")
    expected = expected.set_index([expected.within.str.split().str[0], "metric"])
    columns = ["value", "low", "high", "p", "p_holm"]
    expected = expected.loc[list(zip(found.within, found.metric, strict=True)), columns]
    assert found[columns].to_numpy() == approx(expected.to_numpy())
    forms = (["3", "10"], ["philosophers=3", "philosophers=10"], ["sim3nc", "sim10nc"])
    values = [list(compared(leaderboard, *form, seats).value) for form in forms]
    assert values[0] == values[1] == values[2]
    by_name = compared(
        leaderboard, "openai/big", "openai/small", seats, "--where", "prompt=default"
    )
    pd.testing.assert_frame_equal(by_name, found)


def test_compare_pairs_two_limits_and_says_what_it_left_out(limits, leaderboard, here):
    given = ["null", "900", limits, "--metric", "workspace_score,tni"]
    score, tni = compared(leaderboard, *given).itertuples()
    full = lb.runs(limits).query("condition == 'full'").fillna({"team.message_limit": 0})
    tasks = full.pivot_table("workspace_score", "task", "team.message_limit")
    assert (tasks[0] >= tasks[900]).all()
    assert (score.value, score.n, score.instances) == (
        approx((tasks[0] - tasks[900]).mean()),
        8,
        16,
    )
    assert score.p == tni.p == 2 / 2 ** sum(tasks[0] > tasks[900]) < 0.05
    each = load_study(limits).summary("tni", ["team.message_limit"]).value
    assert tni.value == approx(each[2] - each[0])
    assert 0 < tni.low < tni.value < tni.high
    done = leaderboard("compare", *given, "--latex", "test.tex")
    assert "left out: alpha oracle, where both share their runs" in done.err
    assert r"A is team.message\_limit=no limit" in (here / "test.tex").read_text()
    assert leaderboard("compare", *given, "--latex").out == (here / "test.tex").read_text()


def test_compare_lets_no_other_key_differ_unasked(leaderboard, here):
    limited(Team("alpha"), 900, tasks=2).write(here / "outputs")
    limited(Team("beta"), None, tasks=2).write(here / "outputs")
    refused = leaderboard("compare", "alpha", "beta")
    assert (refused.code, "where only alpha ran" in refused.err) == (2, True)
    assert len(compared(leaderboard, "alpha", "beta", "--over", "team.message_limit")) == 3


def test_two_groups_of_tasks_are_compared_unpaired(limits, leaderboard):
    given = ["easy", "hard", limits, "--key", "task.difficulty", "--where", "condition=oracle"]
    found = compared(leaderboard, *given, "--where", "team.message_limit=900")
    assert set(zip(found.note, found.n_first, found.n_second, strict=True)) == {("unpaired", 2, 2)}


def test_the_test_of_two_ratios_tries_every_exchange():
    above, below = np.random.RandomState(0).random_sample((2, 2, 6))
    found = figure_difference(*(Figure(a, (-20, 20), b) for a, b in zip(above, below, strict=True)))
    tasks, gaps = np.arange(6), []
    for sides in map(np.array, itertools.product((0, 1), repeat=6)):
        one, other = (above[s, tasks].sum() / below[s, tasks].sum() for s in (sides, 1 - sides))
        gaps.append(one - other)
    assert found["value"] == approx(gaps[0])
    assert found["p"] == np.mean(np.abs(gaps) >= abs(gaps[0]) - 1e-9)


def test_compare_names_the_flagged_runs_that_it_leaves_out(leaderboard):
    done = leaderboard("compare", "openai/served", "openai/strict", RELEASE / "outputs")
    assert done.code == 0
    assert "left out: openai/served (flagged), which is kept apart" in done.err


def test_a_series_that_one_panel_lacks_leaves_the_panels_their_size(
    sweep, leaderboard, monkeypatch
):
    from matplotlib.figure import Figure

    for own in (["model=random", "condition=sim_nc"], ["model=ordered", "condition=seq_nc"]):
        assert sweep(*own, "philosophers=3,5", "episodes=2").code == 0
    figures, save = [], Figure.savefig
    monkeypatch.setattr(Figure, "savefig", lambda f, *a, **k: (figures.append(f), save(f, *a, **k)))
    drawn(leaderboard, "outputs", "--x philosophers --y deadlock_rate --by model --facet condition")
    boxes = [axes.get_position() for axes in figures[0].axes]
    assert min(min(box.width, box.height) for box in boxes) > 0.25


@pytest.mark.parametrize("swept", ["model.server=a,b", "model.params.extra_headers.X-Adapter=a,b"])
def test_models_with_headers_are_not_pooled_unasked(sweep, serve, leaderboard, swept):
    header = "model.params.extra_headers.X-Lab=made-up"
    assert sweep(*serve().model, header, swept, "episodes=1", "max_timesteps=1").code == 0
    refused = leaderboard("plot", "outputs", "--x", "model", "--y", "deadlock_rate")
    assert (refused.code, "also varies" in refused.err) == (2, True)


def test_what_differs_beside_an_option_or_a_model_is_named(sweep, serve, leaderboard):
    assert sweep("model=random", "table=n3", "max_timesteps=2", "episodes=2").code == 0
    assert sweep("model=random", "table=n5", "max_timesteps=9", "episodes=2").code == 0
    plot = ("plot", "outputs", "--x", "table", "--y", "deadlock_rate")
    for command in (plot, ("compare", "n3", "n5", "outputs")):
        assert "max_timesteps (2, 9)" in leaderboard(*command).err

    tiny = [*serve().model, "episodes=2", "max_timesteps=1", "output_dir=hot"]
    for name, temperature in (("a", 0), ("b", 1)):
        assert (
            sweep(*tiny, f"model.name=openai/{name}", f"model.temperature={temperature}").code == 0
        )
    assert "model.temperature (0" in leaderboard("compare", "openai/a", "openai/b", "hot").err


def test_a_pilot_run_takes_the_name_that_a_later_sweep_asked_for(sweep, leaderboard):
    for tables in ([], ["table=n3,n5"]):
        assert sweep("model=random", "episodes=2", *tables).code == 0
    assert list(drawn(leaderboard, "outputs", "--x table --y deadlock_rate").table) == ["n3", "n5"]


def test_runs_that_settings_share_are_tested_once(sweep, leaderboard):
    assert sweep("model=random,ordered", "prompt=default,minimal", "episodes=2").code == 0
    assert len(compared(leaderboard, "random", "ordered", "outputs", "--metric=deadlock_rate")) == 1
