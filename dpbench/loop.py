"""The one loop that plays a game to its end, for models, scripted agents and replays alike."""

from collections.abc import Awaitable, Callable, Sequence

from dpbench.game import Episode, Game, Step, Turn
from dpbench.replies import Decision

Decide = Callable[[Game], Sequence[Decision]]
"""Answers the game's `turns()`. A caller that needs no views saves their cost by not asking."""
OnStep = Callable[[Step], None]


async def play_async(
    game: Game,
    decide: Callable[[Game], Awaitable[Sequence[Decision]]],
    on_step: OnStep | None = None,
) -> Episode:
    while not game.over:
        step = game.play(await decide(game))
        if step and on_step:
            on_step(step)
    return game.record


def play(game: Game, decide: Decide, on_step: OnStep | None = None) -> Episode:
    """`play_async` for a plain function. Nothing is waited for, so it needs no event loop."""

    async def decide_at_once(game: Game) -> Sequence[Decision]:
        return decide(game)

    try:
        play_async(game, decide_at_once, on_step).send(None)
    except StopIteration as finished:
        episode: Episode = finished.value
    return episode


def each_turn(agent: Callable[[Turn], Decision]) -> Decide:
    return lambda game: [agent(turn) for turn in game.turns()]
