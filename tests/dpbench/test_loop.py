import asyncio

import pytest

from dpbench.game import Game
from dpbench.loop import each_turn, play, play_async
from dpbench.rules import Rules
from dpbench.scripted import AGENTS


@pytest.mark.parametrize(
    "rules",
    [
        Rules(mode="sequential"),
        Rules(communication=True, communication_rounds=3, tie_break="symmetric"),
        Rules(deadlock_terminal=False, backoff_threshold=1),
    ],
)
def test_plain_and_async_callers_get_the_game_that_is_played_by_hand(rules):
    agent, by_hand = AGENTS["random"](rules, 3, 0), Game(rules, 3)
    while not by_hand.over:
        by_hand.play([agent(turn) for turn in by_hand.turns()])

    async def decide_later(game):
        await asyncio.sleep(0)
        return each_turn(agent)(game)

    steps = []
    assert play(Game(rules, 3), each_turn(agent), steps.append) == by_hand.record
    assert asyncio.run(play_async(Game(rules, 3), decide_later, steps.append)) == by_hand.record
    assert tuple(steps) == by_hand.record.steps * 2


def test_an_agent_that_runs_out_of_decisions_does_not_end_the_game_quietly():
    with pytest.raises(RuntimeError, match="StopIteration"):
        play(Game(Rules()), lambda game: next(iter([])))
