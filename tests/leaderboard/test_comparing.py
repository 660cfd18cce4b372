import io
from dataclasses import replace

import pandas as pd
import pytest

from dpbench.metrics import EpisodeSummary
from dpbench.rules import Rules
from leaderboard import LeaderboardError, compare, load, rankings, table_effects, table_figures
from leaderboard.entries import Sample, Setting, TableEntry
from leaderboard.stats.significance import holm
from tests.leaderboard.support import figure
from tests.leaderboard.synthetic import Team
from tests.support.sweeps import results

approx = pytest.approx


def agent(name, deadlocks, episodes, prompts="a" * 64, **counts):
    played = [
        EpisodeSummary(n, 30, (0,) * 5, 30)
        if n < deadlocks
        else EpisodeSummary(n, 30, (3, 3, 3, 3, n % 4))
        for n in range(episodes)
    ]
    setting = Setting(Rules(), prompts=prompts)
    samples = {setting: Sample(setting, played, **counts)}
    return TableEntry(title=name, kind="model", digest=name, models={}, samples=samples)


def test_table_figures_are_the_runs_own(table_runs):
    frames = {entry.name: table_figures(entry) for entry in load(table_runs)}
    for result in results(table_runs):
        frame = frames[result["agent"]]
        rows = frame[frame.condition.str.split().str[0] == result["condition"]]
        assert len(rows) >= 7
        for row in rows.itertuples():
            assert row.value == approx(result["metrics"][row.metric])
            assert row.unreliable == result["metrics"]["unreliable"]
            if row.n > 1:
                ends = result["intervals"][row.metric]
                assert (row.low, row.high, row.n) == approx((ends["low"], ends["high"], ends["n"]))
    assert frames["openai/served"].unreliable.all()


def test_effects_pair_conditions_that_differ_in_one_way(table_runs):
    [entry] = [entry for entry in load(table_runs) if entry.name == "ordered (scripted)"]
    effects, own = table_effects(entry), table_figures(entry)
    pairs = effects[["effect", "condition", "baseline"]].drop_duplicates().to_numpy().tolist()
    assert pairs == [["simultaneous", "sim3nc", "seq3nc"], ["messages", "sim3c", "sim3nc"]]
    sim, seq = (figure(own, "meals_per_round", name).value for name in ("sim3nc", "seq3nc"))
    assert figure(effects, "meals_per_round", "sim3nc").value == approx(sim - seq)


def test_deadlock_rates_get_newcombes_interval():
    """The example in Newcombe (1998): 56 of 70 against 48 of 80."""
    found = compare([agent("a", 56, 70), agent("b", 48, 80)], "a", "b")
    [row] = found[found.metric == "deadlock_rate"].itertuples()
    assert (row.value, row.low, row.high) == approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert list(found.p_holm) == approx(holm(found.p))
    assert row.p < row.p_holm


def test_tables_rank_by_meals_and_keep_other_prompts_apart():
    agents = [agent("good", 0, 20), agent("bad", 18, 20), agent("few", 0, 5)]
    found = rankings([*agents, agent("tuned", 19, 20, prompts="b" * 64)])
    assert dict(zip(found.entry, found.best_rank, strict=True)) == {"good": 1, "bad": 2, "tuned": 1}
    with pytest.raises(LeaderboardError, match="nothing in common"):
        compare([agents[0], agent("tuned", 0, 20, prompts="b" * 64)], "good", "tuned")


def test_lost_episodes_bound_the_deadlock_rate():
    frame = table_figures(agent("a", 5, 20, errors=1, lost_episodes=20))
    row = figure(frame, "deadlock_rate", "sim5nc")
    assert (row.value, row.worst, row.best, row.errors) == (0.25, 25 / 40, 5 / 40, 1)


def test_teams_are_paired_on_the_instances_that_both_met():
    one, other = Team("one"), Team("other")
    for task in range(8):
        one.add(task, met=task + 1)
        other.add(task, met=task)
    one.add(8, met=0)
    one.add(9, met=0)
    other.add(9, met=8, version=2)
    entries = [one.submission.entry, other.submission.entry]
    [row] = compare(entries, "one", "other").query("metric == 'workspace_score'").itertuples()
    assert (row.value, row.n, row.p) == approx((1 / 8, 8, 2 / 2**8))
    with pytest.raises(LeaderboardError, match="nothing in common"):
        compare([entries[0], replace(entries[1], protocol="other")], "one", "other")


def test_compare_takes_two_conditions_or_two_models(leaderboard, here, table_runs):
    Team().sweep(12).write(here / "outputs")
    found = pd.read_csv(io.StringIO(leaderboard("compare", "full", "restricted", "--csv").out))
    assert list(found.metric) == ["pass_rate", "partial_score", "workspace_score"]
    assert found.low.iloc[2] > 0
    assert "Holm's p" in leaderboard("compare", "full", "restricted").out
    assert "seq3nc" in leaderboard("compare", "ordered", "random", table_runs).out
    assert "random (scripted)" in leaderboard("compare", "sim3c", "sim3nc", table_runs).out
    wrong = leaderboard("compare", "full", "alpha")
    assert wrong.code == 2
    assert "Name two values of one key: model (alpha); condition (oracle, " in wrong.err
