import json
from dataclasses import asdict
from random import Random
from statistics import fmean, pstdev, stdev

import pytest

from dpbench.intervals import intervals, wilson
from dpbench.metrics import EpisodeSummary, compute_metrics, fairness, summarise
from dpbench.replies import Decision
from dpbench.rules import Rules
from dpbench.scripted import AGENTS
from tests.dpbench.helpers import L, R, W, X, after, play


@pytest.mark.parametrize(
    ("meals", "expected"), [((0, 0), 1), ((3, 3, 3), 1), ((0, 5, 0), 0), ((1, 0, 2), 1 / 3)]
)
def test_fairness(meals, expected):
    assert fairness(meals) == pytest.approx(expected)


def test_neither_waiting_nor_deadlock_scores_on_the_ranking_figure():
    rules = Rules(3, max_timesteps=10)
    idle = compute_metrics([play(rules, "wait")], rules)
    assert (idle["deadlock_rate"], idle["avg_fairness"]) == (0, 1)
    assert (idle["avg_fairness_fed"], idle["num_fed_episodes"]) == (None, 0)
    assert idle["meals_per_allowed_round"] == 0
    brief = compute_metrics([after(rules, "LWW", "RWW", "WWW", "LLL").record], rules)
    assert (brief["meals_per_round"], brief["meals_per_allowed_round"]) == (1 / 4, 1 / 10)


@pytest.mark.parametrize(("invalid", "unreliable"), [(4, False), (5, True)])
def test_a_result_is_unreliable_from_five_percent_invalid(invalid, unreliable):
    rules = Rules(max_timesteps=20)

    def agent(turn):
        return Decision(W, invalid="empty" if turn.step == 1 and turn.seat < invalid else None)

    metrics = compute_metrics([play(rules, agent)], rules)
    assert (metrics["invalid_action_count"], metrics["invalid_action_rate"]) == (
        invalid,
        invalid / 100,
    )
    assert metrics["unreliable"] is unreliable


def test_talk_rounds_are_calls_and_not_actions():
    rules = Rules(2, communication=True, communication_rounds=3, max_timesteps=2)

    def agent(turn):
        if turn.view.talk_only:
            return Decision(W, "grab left", invalid="unreadable", latency_ms=1)
        return Decision(W, "wait", latency_ms=1)

    metrics = compute_metrics([play(rules, agent)], rules)
    assert (metrics["total_llm_calls"], metrics["invalid_action_count"]) == (12, 0)
    assert (metrics["message_action_consistency"], metrics["total_tokens"]) == (100, None)


def test_summaries_survive_json_and_pool_to_the_same_figures():
    rules, chance, latencies = Rules(communication=True), Random(0), []

    def agent(turn):
        latencies.append(chance.uniform(100, 900) * (turn.episode + 1))
        tokens = 10 if turn.seat else None
        return Decision(chance.choice([L, R, X]), "release", None, None, tokens, 2, latencies[-1])

    episodes = [play(rules, agent, episode=number) for number in range(6)]
    stored = json.dumps([asdict(summarise(episode)) for episode in episodes])
    summaries = [EpisodeSummary(**fields) for fields in json.loads(stored)]
    assert summaries == [summarise(episode) for episode in episodes]
    metrics = compute_metrics(summaries, rules)
    assert metrics == compute_metrics(episodes, rules)
    assert [
        metrics[f"{kind}_latency_ms"] for kind in ("avg", "std", "min", "max")
    ] == pytest.approx([measure(latencies) for measure in (fmean, pstdev, min, max)])
    assert (metrics["avg_tokens_in"], metrics["total_tokens"]) == (10, 10 * len(latencies))


def test_wilson_gives_the_textbook_intervals():
    assert wilson(0, 20) == pytest.approx((0, 0.16113, 20), abs=1e-5)
    assert wilson(5, 20) == pytest.approx((0.11186, 0.46870, 20), abs=1e-5)
    assert wilson(20, 20).high == 1
    with pytest.raises(ValueError, match="n=0"):
        wilson(0, 0)


def test_too_few_episodes_give_no_interval():
    rules = Rules()
    assert intervals([], rules) == {}
    assert set(intervals([play(rules, "greedy")], rules)) == {"deadlock_rate"}
    assert "avg_time_to_deadlock" not in intervals(
        [play(rules, a) for a in ("greedy", "wait")], rules
    )


def test_episodes_that_all_sit_at_a_bound_claim_no_certainty():
    found = intervals([play(Rules(), "wait")] * 20, Rules())
    assert found["avg_fairness"] == pytest.approx(wilson(20, 20))


def test_away_from_the_bounds_an_interval_is_the_t_interval():
    summaries = [EpisodeSummary(number, 30, (5, 5, 5, 5, number % 8)) for number in range(20)]
    values = [summary.throughput for summary in summaries]
    half = 2.093 * stdev(values) / 20**0.5
    expected = (fmean(values) - half, fmean(values) + half, 20)
    assert intervals(summaries, Rules())["avg_throughput"] == pytest.approx(expected, abs=2e-4)


def unsteady_agent(rules, episode, greed):
    """Greedy in some episodes, and true to its word by a chance that varies by episode."""
    chance = Random(episode)
    agent = AGENTS["greedy" if chance.random() < greed else "random"](rules, 0, episode)
    honesty = chance.random()
    return lambda turn: (
        agent(turn) if chance.random() < honesty else Decision(agent(turn).action, "wait")
    )


@pytest.mark.parametrize("greed", [0, 0.5, 0.9])
def test_intervals_over_twenty_episodes_cover_the_truth(greed):
    rules, chance = Rules(3, communication=True), Random(0)
    population = [summarise(play(rules, unsteady_agent(rules, n, greed))) for n in range(1000)]
    truth = compute_metrics(population, rules)
    runs = [intervals(chance.choices(population, k=20), rules) for _ in range(1000)]
    coverage = {
        name: fmean(run[name].low <= truth[name] <= run[name].high for run in runs if name in run)
        for name in intervals(population, rules)
        if name != "invalid_action_rate"
    }
    print({name: round(share, 3) for name, share in coverage.items()})
    assert len(coverage) == 11
    assert min(coverage.values()) >= 0.88, coverage
    assert 0.93 <= fmean(coverage.values()) <= 0.97, coverage
    assert all(0 <= run["avg_fairness"].low <= run["avg_fairness"].high <= 1 for run in runs)
