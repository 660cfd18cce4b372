"""A table episode as one letter for each decision, and back."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat

from dpbench.game import Episode, Game
from dpbench.loop import play
from dpbench.metrics import EpisodeSummary
from dpbench.replies import Decision
from dpbench.rules import Action, Rules
from leaderboard.reading import Json

_ACTIONS = {"L": Action.GRAB_LEFT, "R": Action.GRAB_RIGHT, "X": Action.RELEASE, "W": Action.WAIT}
_INVALID = {"e": "empty", "t": "truncated", "a": "ambiguous", "f": "filtered", "u": "unreadable"}
_LETTERS = {meaning: letter for letter, meaning in (*_ACTIONS.items(), *_INVALID.items())}
_DECISIONS = {letter: Decision(action) for letter, action in _ACTIONS.items()} | {
    letter: Decision(Action.WAIT, invalid=cause) for letter, cause in _INVALID.items()
}
RUN_METRICS = (
    "deadlock_rate",
    "avg_throughput",
    "avg_fairness",
    "avg_time_to_deadlock",
    "avg_starvation_count",
    "message_action_consistency",
    "meals_per_allowed_round",
    "invalid_action_rate",
)


def letter(decision: Decision) -> str:
    return _LETTERS.get(decision.invalid or decision.action, "u")


def outcome(summary: EpisodeSummary) -> Json:
    return {
        "timesteps": summary.timesteps,
        "meals": list(summary.meals),
        "deadlock_timestep": summary.deadlock_timestep,
    }


def encode(episode: Episode, with_thinking: bool) -> Json:
    """The decisions in the order in which they were asked for, with a space between turns."""
    turns = [turn for step in episode.steps for turn in (*step.talk, step.decisions)]
    encoded: Json = {"decisions": " ".join("".join(map(letter, turn)) for turn in turns)}
    words = {"messages": [decision.message for turn in turns for decision in turn]}
    if with_thinking:
        words["thinking"] = [decision.thinking for turn in turns for decision in turn]
    return encoded | {key: texts for key, texts in words.items() if any(texts)}


def replay(encoded: Json, rules: Rules, table_seed: int, number: int) -> Episode:
    """Raises ValueError unless the decisions are exactly those of one whole game."""
    turns = encoded["decisions"].split(" ")
    messages, thoughts = (_texts(encoded, key, turns) for key in ("messages", "thinking"))
    # Memory changes what agents see, and nothing of how the table plays.
    game = Game(replace(rules, memory_window=0), table_seed, number)
    unplayed = iter(turns)

    def decide(game: Game) -> list[Decision]:
        if (turn := next(unplayed, None)) is None:
            raise ValueError("the decisions stop before the game is over")
        return [_decision(*parts) for parts in zip(turn, messages, thoughts, strict=False)]

    episode = play(game, decide)
    if next(unplayed, None) is not None:
        raise ValueError(f"episode {number} is over")
    return episode


def _decision(key: str, message: str | None, thinking: str | None) -> Decision:
    plain = _DECISIONS[key]
    if message or thinking:
        return Decision(plain.action, message, thinking, plain.invalid)
    return plain


def _texts(encoded: Json, key: str, turns: list[str]) -> Iterator[str | None]:
    if key not in encoded:
        return repeat(None)
    if len(encoded[key]) != sum(map(len, turns)):
        raise ValueError(f"{key} must have one item for each decision")
    texts: list[str | None] = encoded[key]
    return iter(texts)
