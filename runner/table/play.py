"""Playing a job's episodes, with a paid model or with agents that cost nothing."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TextIO

from dpbench.game import Episode, Game, Turn
from dpbench.loop import play, play_async
from dpbench.metrics import EpisodeSummary
from dpbench.replies import Decision
from dpbench.transcript import episode_text
from leaderboard.metrics.seating import Agents, summary_at
from runner.store.journal import Journal
from runner.table.entries import free_entries


async def play_paid(
    game: Game, ask: Callable[[Turn], Coroutine[None, None, Decision]], stepped: Callable[[], None]
) -> Episode:
    async def ask_all(game: Game) -> list[Decision]:
        async with asyncio.TaskGroup() as seats:
            answers = [seats.create_task(ask(turn)) for turn in game.turns()]
        return [answer.result() for answer in answers]

    return await play_async(game, ask_all, lambda step: stepped())


def play_free(
    game: Game, agent: Callable[[Turn], Decision], journal: Journal, source: str
) -> Episode:
    lines = []

    def decide(game: Game) -> list[Decision]:
        turns = game.turns()
        decisions = [agent(turn) for turn in turns]
        lines.append(free_entries(turns, decisions, source))
        return decisions

    episode = play(game, decide)
    journal.add_lines("".join(lines).encode())
    return episode


class EpisodeWriter:
    """Takes episodes as they end, in any order. It keeps their summaries and writes their text."""

    def __init__(self, transcript: TextIO, agents: Agents) -> None:
        self.summaries: list[EpisodeSummary] = []
        self._transcript, self._agents = transcript, agents
        self._early: dict[int, tuple[EpisodeSummary, str]] = {}

    def add(self, episode: Episode) -> None:
        self._early[episode.number] = summary_at(self._agents, episode), episode_text(episode)
        while len(self.summaries) in self._early:
            summary, text = self._early.pop(len(self.summaries))
            self.summaries.append(summary)
            self._transcript.write(f"\n{text}")
