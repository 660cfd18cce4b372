from pathlib import Path

import pytest

from dpbench import loop
from dpbench.game import Game
from dpbench.replies import Decision
from dpbench.rules import Action
from dpbench.scripted import AGENTS

ROOT = Path(__file__).resolve().parents[2]
PUBLISHED = ROOT.parent / "shared" / "published" / "dpbench"
needs_published = pytest.mark.skipif(not PUBLISHED.is_dir(), reason="no published results here")

L, R, X, W = Action.GRAB_LEFT, Action.GRAB_RIGHT, Action.RELEASE, Action.WAIT


def play(rules, agent, seed=0, episode=0):
    """Play a whole episode with an agent, or with the scripted one of that name."""
    if isinstance(agent, str):
        agent = AGENTS[agent](rules, seed, episode)
    return loop.play(Game(rules, seed, episode), loop.each_turn(agent))


def replay(recording, parser="default"):
    return [
        play(recording.rules, lambda turn: recording.decision(turn, parser), recording.seed, number)
        for number in range(recording.episodes)
    ]


def after(rules, *steps, seed=0):
    """A game after some steps, each a letter for every acting seat: L, R, X (release) or W."""
    game = Game(rules, seed, 0)
    for letters in steps:
        game.play([Decision({"L": L, "R": R, "X": X, "W": W}[letter]) for letter in letters])
    return game
