import numpy as np
import pytest
from scipy import stats

from leaderboard.metrics.intervals import wilson
from leaderboard.stats.bootstrap import ALL, Figure, estimate
from leaderboard.stats.significance import holm, paired_p, rank_ranges, unpaired_p

TRIALS = 1000


def pass_rate(dice, tasks):
    """Three seeds of a task are alike, so the runs are far from independent."""
    return Figure(dice.binomial(3, dice.beta(0.6, 0.9, tasks)) / 3, interval="wilson"), 0.4


def score(dice, tasks):
    """Most tasks are nearly solved, and one in ten is lost."""
    values = np.where(dice.rand(tasks) < 0.1, 0, dice.beta(18, 1, tasks))
    return Figure(values, interval="wilson"), 0.9 * 18 / 19


def turns(dice, tasks):
    return Figure(dice.gamma(8, 3, tasks), (0, np.inf), interval="t"), 24


def difference(dice, tasks):
    return Figure(dice.beta(4, 2, tasks) - dice.beta(2, 2, tasks), (-1, 1)), 1 / 6


def tni(dice, tasks):
    restricted = dice.beta(2, 6, tasks)
    gain, gap = dice.beta(3, 2, tasks) - restricted, dice.beta(6, 2, tasks) - restricted
    return Figure(gain, (-20, 20), gap, 0.05), 0.35 / 0.5


def covered(draw, tasks):
    dice = np.random.RandomState(tasks)
    figures, truths = zip(*(draw(dice, tasks) for _ in range(TRIALS)), strict=True)
    found = estimate(figures, {ALL: list(range(tasks))})
    return ((found.low <= truths[0]) & (truths[0] <= found.high)).mean()


@pytest.mark.parametrize("tasks", [7, 30, 157])
@pytest.mark.parametrize("draw", [turns, difference, tni])
def test_intervals_cover_about_95_percent(draw, tasks):
    assert 0.925 <= covered(draw, tasks) <= 0.975


@pytest.mark.parametrize("tasks", [4, 7, 30, 157])
@pytest.mark.parametrize("draw", [pass_rate, score])
def test_a_bounded_mean_is_covered_even_with_few_tasks(draw, tasks):
    assert 0.925 <= covered(draw, tasks) <= (0.99 if tasks < 30 else 0.975)


@pytest.mark.parametrize(("passes", "tasks"), [(3, 4), (0, 20), (7, 7), (1, 1), (68, 155)])
def test_passes_and_failures_get_wilsons_own_interval(passes, tasks):
    theirs = stats.binomtest(passes, tasks).proportion_ci(method="wilson")
    ours = wilson([1] * passes + [0] * (tasks - passes), (0, 1))
    assert (ours.low, ours.high) == pytest.approx(theirs)


@pytest.mark.parametrize("interval", ["bootstrap", "wilson"])
def test_tasks_that_all_fail_leave_room_for_a_pass(interval):
    figure = Figure(np.zeros(20), interval=interval)
    [row] = estimate([figure], {ALL: list(range(20))}).itertuples()
    assert (row.low, row.high) == pytest.approx((0, 0.16112515805))


def test_holm_steps_down_and_never_decreases():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


@pytest.mark.parametrize("size", [9, 60])
def test_paired_p_agrees_with_scipy(size):
    gaps = np.random.RandomState(1).normal(0.2, 1, size)
    theirs = stats.permutation_test([gaps], np.mean, permutation_type="samples", rng=0)
    assert paired_p(gaps) == pytest.approx(theirs.pvalue, abs=0.02)
    assert paired_p(np.zeros(size)) == 1


@pytest.mark.parametrize("size", [20, 300])
def test_unpaired_p_agrees_with_scipy(size):
    first, second = np.random.RandomState(2).normal(size=(2, size))
    theirs = stats.ttest_ind(first + 0.1, second, equal_var=False).pvalue
    assert unpaired_p(first + 0.1, second) == pytest.approx(theirs, abs=0.02)


def test_equal_agents_rarely_lose_their_shared_rank():
    dice = np.random.RandomState(3)
    ranges = [rank_ranges(dice.normal(size=(4, 20)), unpaired_p)[0] for _ in range(100)]
    assert ranges.count((1, 4)) >= 92
