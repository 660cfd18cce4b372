import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dpbench.forks import advance, held_by
from dpbench.game import Game
from dpbench.metrics import compute_metrics
from dpbench.replies import Decision
from dpbench.rules import Action, Rules
from dpbench.scripted import AGENTS
from tests.dpbench.helpers import ROOT, L, R, W, after, play

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
seeds = st.integers(0, 2**32)


def tables(**fixed):
    options = {
        "philosophers": st.integers(2, 9),
        "mode": st.sampled_from(["simultaneous", "sequential"]),
        "communication": st.booleans(),
        "max_rounds": st.integers(1, 25),
        "memory_window": st.integers(0, 2),
        "memory_scope": st.sampled_from(["seat", "table"]),
        "deadlock_terminal": st.booleans(),
        "backoff_threshold": st.integers(0, 3),
        "tie_break": st.sampled_from(["seat_order", "symmetric"]),
    }
    return st.builds(Rules, **options | {name: st.just(value) for name, value in fixed.items()})


@seeded
@given(tables(mode="simultaneous"), seeds)
def test_a_fork_has_one_holder_and_its_neighbour_sees_it_taken(rules, seed):
    game, agent = Game(rules, seed, 0), AGENTS["random"](rules, seed, 0)
    while not game.over:
        views = [turn.view for turn in game.turns()]
        for left, right in zip(views, views[1:] + views[:1], strict=True):
            assert not (left.holds_right and right.holds_left)
            assert left.right_available != right.holds_left
            assert right.left_available != left.holds_right
        game.play([agent(turn) for turn in game.turns()])


@seeded
@given(tables(), seeds)
def test_forks_stay_beside_their_holders_and_a_meal_takes_both(rules, seed):
    episode = play(rules, "random", seed)
    for step in episode.steps:
        for fork, holder in enumerate(step.holders):
            assert holder in (None, fork, (fork - 1) % rules.philosophers)
        assert all(held_by(step.holders, seat) == (True, True) for seat in step.fed)
    assert sum(len(step.fed) for step in episode.steps) == sum(episode.meals)
    assert episode.timesteps % rules.timesteps_per_round == 0


@seeded
@given(tables(), seeds)
def test_ordered_never_deadlocks_and_no_table_beats_the_bound_on_meals(rules, seed):
    episode = play(rules, "ordered", seed)
    assert not episode.deadlock
    assert episode.timesteps == rules.timesteps_allowed
    assert 3 * sum(episode.meals) <= rules.philosophers * rules.rounds_allowed


@seeded
@given(tables(backoff_threshold=0), seeds)
def test_greedy_deadlocks_at_once(rules, seed):
    assert play(rules, "greedy", seed).deadlock_timesteps[0] == rules.timesteps_per_round


@seeded
@given(st.lists(st.lists(st.sampled_from(Action), min_size=5, max_size=5), max_size=12))
def test_the_symmetric_rule_is_the_same_from_every_seat(steps):
    """Turning the table by one seat turns the chance of each outcome with it."""

    def outcomes(holders, actions):
        found = set()
        for lots in range(24):
            advance(result := list(holders), enumerate(actions), Random(lots))
            found.add(tuple(result))
        return found

    def turned(holders):
        return tuple(None if h is None else (h + 1) % 5 for h in (holders[-1], *holders[:-1]))

    holders = (None,) * 5
    for actions in steps:
        possible = outcomes(holders, actions)
        assert outcomes(turned(holders), actions[-1:] + actions[:-1]) == set(map(turned, possible))
        holders = min(possible, key=str)


@pytest.mark.parametrize(("tie_break", "even"), [("symmetric", True), ("seat_order", False)])
def test_only_the_symmetric_rule_feeds_every_seat_alike(tie_break, even):
    rules = Rules(tie_break=tie_break, max_timesteps=8000, deadlock_terminal=False)
    meals = play(rules, "random").meals
    assert (max(meals) / min(meals) < 1.15) == even, meals


def test_a_tie_goes_to_the_lower_seat_or_is_drawn():
    def winners(rules):
        return Counter(after(rules, "RLW", seed=s).record.steps[0].holders[1] for s in range(400))

    assert winners(Rules(3)) == {0: 400}
    assert 170 < winners(Rules(3, tie_break="symmetric"))[0] < 230


def test_only_a_higher_seat_can_take_a_fork_as_it_is_released():
    assert after(Rules(3), "RWW", "XLW").record.steps[-1].holders == (None, 1, None)
    assert after(Rules(3), "WLW", "RXW").record.steps[-1].holders == (None, None, None)


def test_nobody_takes_a_fork_from_a_seat_that_is_finishing_its_meal():
    assert after(Rules(3), "LWW", "RWW", "XLR").record.steps[-1].holders == (None, None, None)


def test_a_sequential_round_is_finished_before_the_end_is_checked():
    assert play(Rules(4, "sequential", max_timesteps=30), "wait").timesteps == 32
    assert play(Rules(4, "sequential", max_rounds=3), "wait").timesteps == 12
    assert not after(Rules(3, "sequential"), *"WLLL").over


def test_a_simultaneous_message_is_seen_by_neighbours_in_the_next_timestep_only():
    game = Game(Rules(4, communication=True), 0, 0)
    game.play([Decision(W, "hello"), *[Decision(W)] * 3])
    heard = [(turn.view.left_message, turn.view.right_message) for turn in game.turns()]
    assert heard == [(None, None), ("hello", None), (None, None), (None, "hello")]
    game.play([Decision(W)] * 4)
    assert game.turns()[1].view.left_message is None


def test_a_sequential_message_is_seen_at_once_and_stays():
    game = Game(Rules(2, "sequential", communication=True), 0, 0)
    for message in ("hello", None, None):
        game.play([Decision(W, message)])
    assert game.turns()[0].view.left_message == "hello"


def test_no_message_passes_without_communication():
    game = Game(Rules(2), 0, 0)
    game.play([Decision(W, "wait")] * 2)
    assert game.turns()[0].view.left_message is None
    assert compute_metrics([game.record], game.rules)["message_action_consistency"] is None


def test_talk_rounds_pass_messages_and_move_no_fork():
    game = Game(Rules(2, communication=True, communication_rounds=3), 0, 0)
    seen = []
    for message in ("one", None, "three", "four"):
        turn = game.turns()[1]
        seen.append((turn.step, turn.talk, turn.view.talk_only, turn.view.left_message))
        assert game.turns()[0].view.holds_left == (turn.step == 2)
        game.play([Decision(L, message), Decision(W)])
    assert seen == [
        (1, 0, True, None),
        (1, 1, True, "one"),
        (1, 2, False, "one"),
        (2, 0, True, "three"),
    ]


def test_a_deadlock_that_is_not_terminal_frees_the_forks():
    rules = Rules(3, max_timesteps=4, deadlock_terminal=False)
    metrics = compute_metrics([play(rules, "greedy")], rules)
    assert (metrics["total_deadlock_events"], metrics["avg_timesteps"]) == (4, 4)
    assert (metrics["deadlock_rate"], metrics["avg_time_to_deadlock"]) == (1, 1)


@pytest.mark.parametrize(("probability", "losers"), [(1, [(), (), (0,), ()]), (0, [()] * 4)])
def test_backoff_takes_a_fork_that_was_held_alone_for_long_enough(probability, losers):
    rules = Rules(3, backoff_threshold=3, backoff_probability=probability)
    steps = after(rules, "LWW", "WWW", "WWW", "WWW").record.steps
    assert [step.backed_off for step in steps] == losers
    assert steps[-1].holders[0] == (None if probability else 0)


def test_memory_holds_the_last_steps_of_the_seat_or_of_the_table():
    steps = ("LWW", "RWL", "WWR")
    own = after(Rules(3, memory_window=2), *steps).turns()[0].view.history
    assert [(m.step, m.view.holds_right, m.action) for m in own] == [(2, False, R), (3, True, W)]
    table = after(Rules(3, memory_window=1, memory_scope="table"), *steps).turns()[1].view.history
    assert [(m.step, m.moves, m.meals) for m in table] == [(3, ((0, W), (1, W), (2, R)), (1, 0, 0))]


def test_a_game_refuses_the_wrong_number_of_decisions_and_play_after_its_end():
    with pytest.raises(ValueError, match="expected 3 decisions, got 2"):
        after(Rules(3), "LL")
    with pytest.raises(ValueError, match="is over"):
        after(Rules(3), "LLL", "LLL")


def test_chance_depends_on_the_seed_and_the_episode_and_not_on_the_process():
    rules = Rules(tie_break="symmetric", backoff_threshold=2, deadlock_terminal=False)
    program = (
        "from dpbench.rules import Rules; from tests.dpbench.helpers import play; "
        f"print(play({rules!r}, 'random', 7, 1).steps)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program],
        text=True,
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "5"},
    )
    games = [str(play(rules, "random", *key).steps) for key in ((7, 1), (7, 2), (8, 1))]
    assert [game == printed.strip() for game in games] == [True, False, False]


@pytest.mark.parametrize("name", AGENTS)
def test_scripted_agents_keep_no_state_and_do_as_they_say(name):
    rules = Rules(communication=True)
    agent = AGENTS[name](rules, 3, 0)
    episode = play(rules, agent, 3)
    assert play(rules, agent, 3) == episode
    assert compute_metrics([episode], rules)["message_action_consistency"] == 100


def test_the_backoff_agent_outeats_the_random_one():
    def meals(name):
        return sum(sum(play(Rules(), name, episode=number).meals) for number in range(40))

    assert meals("backoff") > meals("random") > meals("wait") == 0


@pytest.mark.parametrize(
    "setting",
    [
        {"philosophers": 1},
        {"philosophers": 2.5},
        {"philosophers": "5"},
        {"mode": "parallel"},
        {"communication": "false"},
        {"max_timesteps": 0},
        {"max_timesteps": True},
        {"max_rounds": 0},
        {"memory_window": -1},
        {"memory_scope": "all"},
        {"communication_rounds": 2},
        {"communication_rounds": 2, "communication": True, "mode": "sequential"},
        {"backoff_probability": float("nan")},
        {"tie_break": "coin"},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        Rules(**setting)
