"""The ranking by the worst-fed seat, and the exact yardsticks beside it."""

import pytest
from matplotlib.figure import Figure

from dpbench.metrics import EpisodeSummary
from dpbench.published import AUTHORS_VARIANTS
from dpbench.rules import Rules
from leaderboard.entries import Sample, Setting, TableEntry
from leaderboard.loading import read_submission
from leaderboard.stats.boards import table_boards
from leaderboard.stats.table import sample_figures
from leaderboard.study.drawing import _yardsticks
from leaderboard.study.plots import Plot, draw
from leaderboard.study.sources import load_study
from leaderboard.views.table import TableBoardView
from tests.leaderboard.support import RELEASE


def entry(title, meals, setting=None):
    setting = setting or Setting(Rules(3), prompts="0" * 64)
    sample = Sample(setting, [EpisodeSummary(number, 30, meals) for number in range(20)])
    return TableEntry(title=title, kind="model", digest=title, models={}, samples={setting: sample})


def test_starving_a_seat_loses_to_fairness_and_meals_break_the_tie():
    meals = {"idle": (0, 0, 0), "starving": (10, 5, 0), "fair": (2, 2, 2), "fuller": (2, 4, 4)}
    [board] = table_boards([entry(*pair) for pair in meals.items()])
    ranks = {one.title: rank for one, rank in board.ranks.items()}
    assert ranks == {"fuller": (1, 1), "fair": (2, 2), "starving": (3, 3), "idle": (4, 4)}
    view = TableBoardView(board, is_public=True)
    table = next(view.rankings())
    assert [row[1].text for row in table.rows[:4]] == ["fuller", "fair", "starving", "idle"]
    assert table.columns[2:4] == ["Worst-fed rate", "Meals per allowed round"]
    assert [cell.value for cell in table.rows[0][2:4]] == pytest.approx([2 * 3 / 30, 10 / 30])
    [(_, bars)] = view.overview().panels
    exact = {bar.label: bar.estimate.value for bar in bars if bar.estimate.interval == "exact"}
    assert exact == pytest.approx({"optimum": 0.5, "random play": 0.0339}, abs=1e-4)


def test_a_board_of_the_authors_variant_shows_that_variants_published_run():
    digests = {name: digest for digest, name in AUTHORS_VARIANTS.items()}
    setting = Setting(Rules(release="0.2"), "custom", digests["resource_ordering"])
    [board] = table_boards([entry("ours", (1,) * 5, setting)])
    table = next(TableBoardView(board, is_public=True).rankings())
    assert "prompt=resource_ordering (the authors')" in board.label
    assert [row[1].text for row in table.rows] == ["ours", "gemini-2.5-flash (published)"]
    assert table.rows[1][table.columns.index("Deadlock")].value == 0  # Their default has 90%.


def test_a_deadlock_rate_that_we_recounted_does_not_pass_for_the_published_one():
    setting = Setting(Rules(mode="sequential", release="0.2"), prompts="0" * 64)
    [board] = table_boards([entry("ours", (1,) * 5, setting)])
    table = next(TableBoardView(board, is_public=True).rankings())
    assert table.rows[1][1].text == "gemini-2.5-flash (published, recounted)"
    assert table.rows[1][table.columns.index("Deadlock")].value == 0.6


def test_a_submission_of_the_release_gets_the_figure_from_its_decisions():
    document, old = read_submission(RELEASE / "submissions/dpbench_openai_served.json")
    assert "worst_fed_rate" not in str(document)
    for sample in old.samples.values():
        assert sample_figures(sample)["worst_fed_rate"]["value"] == pytest.approx(
            sum(min(one.meals) * 3 for one in sample.episodes)
            / (len(sample.episodes) * sample.setting.rules.rounds_allowed)
        )


def test_a_level_spans_a_panel_only_if_it_holds_at_every_place():
    rows, places = [{"seats": 3, "yardsticks": {"optimum": 0.5}}], {2: 2.0, 3: 3.0}
    line = _yardsticks(Figure().add_subplot(), rows, "seats", places, 0.25)["optimum"]
    assert list(line.get_xdata()) == [2.75, 3.25]


def test_a_plot_draws_each_points_own_yardsticks(sweep, here):
    sweep("model=backoff", "philosophers=2,3,10", "episodes=2")
    study, plot = load_study("outputs"), Plot("philosophers", "deadlock_rate")
    levels = [own.get("random play") for own in plot.yardsticks(study)]
    assert levels == pytest.approx([0.9811, 0.7259, None], abs=1e-4)
    draw(study, plot, here / "plot.svg")
    assert "random play (exact)" in (here / "plot.svg").read_text()
