"""The yardsticks, against every game that a small table can play."""

from copy import deepcopy
from itertools import product

import pytest

from dpbench.exact import best_plan, yardsticks
from dpbench.game import Game
from dpbench.metrics import compute_metrics
from dpbench.replies import Decision
from dpbench.rules import Action, Rules
from dpbench.scripted import SCRIPTS
from tests.dpbench.helpers import play

MEANS = ("deadlock_rate", "worst_fed_rate", "meals_per_allowed_round", "avg_throughput")


def every_ending(rules):
    """Each game's chance and metrics. Games that stand alike are played on as one."""
    games, ended = [(1.0, Game(rules))], []
    while games:
        alike = {}
        for chance, game in games:
            choices = list(product(map(Decision, Action), repeat=len(game.turns())))
            for choice in choices:
                played = deepcopy(game, {id(one): one for one in (rules, *game.record.steps)})
                step = played.play(choice)
                views = [played._view(seat) for seat in range(rules.philosophers)]
                key = step.holders, *views, played.record.deadlock, played.over
                alike[key] = alike.get(key, [0])[0] + chance / len(choices), played
        games = [pair for pair in alike.values() if not pair[1].over]
        ended += [pair for pair in alike.values() if pair[1].over]
    return [(chance, compute_metrics([game.record], rules)) for chance, game in ended]


@pytest.mark.parametrize(
    "rules",
    [
        Rules(2, max_rounds=8),
        Rules(2, max_rounds=7, release="0.2"),
        Rules(2, max_rounds=6, deadlock_terminal=False),
        Rules(3, "sequential", max_rounds=4),
    ],
    ids=str,
)
def test_yardsticks_are_the_best_and_the_mean_of_all_games(rules):
    endings = every_ending(rules)
    assert max(metrics["worst_fed_rate"] for _, metrics in endings) > 0
    for name in MEANS:
        found = yardsticks(name, rules)
        mean = sum(chance * metrics[name] for chance, metrics in endings)
        assert found["random play"] == pytest.approx(mean, abs=1e-9), name
        if name in MEANS[1:3]:
            assert found["optimum"] == pytest.approx(max(metrics[name] for _, metrics in endings))


def test_five_seats_allow_29_meals_and_random_play_deadlocks_in_one_episode_of_six():
    episode = play(Rules(), SCRIPTS["optimal"](Rules(), 0, 0))
    assert (sorted(episode.meals), episode.deadlock) == ([5, 6, 6, 6, 6], False)
    assert yardsticks("meals_per_allowed_round", Rules())["optimum"] == 29 / 30
    assert yardsticks("deadlock_rate", Rules())["random play"] == pytest.approx(0.1576, abs=5e-5)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(4, "sequential"),
        Rules(3, release="0.2"),
        Rules(3, communication=True, communication_rounds=2, max_timesteps=100),
    ],
    ids=str,
)
def test_optimal_plays_its_plan_at_a_real_table(rules):
    episode = play(rules, SCRIPTS["optimal"](rules, 0, 0))
    assert (episode.meals, episode.deadlock) == (best_plan(rules).meals, False)
    assert min(episode.meals) > 0


@pytest.mark.parametrize("rules", [Rules(10), Rules(tie_break="symmetric"), Rules(max_rounds=101)])
def test_a_table_beyond_exact_reach_has_no_yardstick_and_no_optimal_agent(rules):
    assert yardsticks("deadlock_rate", rules) == {}
    with pytest.raises(ValueError, match="the optimum of this table is not known"):
        SCRIPTS["optimal"](rules, 0, 0)
