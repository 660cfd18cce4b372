"""One episode, played turn by turn. The caller brings the decisions, so there is no I/O here."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from dpbench.forks import advance, advance_second_release, held_by, is_deadlocked, put_down
from dpbench.replies import Decision
from dpbench.rules import FIRST_RELEASE, Action, Rules

LONGEST_MESSAGE = 200
"""In release 0.2."""

# Makes a NamedTuple from all of its fields in half the time that its constructor takes.
_make = tuple.__new__


class View(NamedTuple):
    """All that an agent may see. A fork is available when it is free or the agent's own."""

    meals: int
    holds_left: bool
    holds_right: bool
    left_available: bool
    right_available: bool
    left_message: str | None = None
    right_message: str | None = None
    talk_only: bool = False
    history: "tuple[SeatMemory | TableMemory, ...]" = ()

    @property
    def eating(self) -> bool:
        return self.holds_left and self.holds_right


class SeatMemory(NamedTuple):
    """What a seat saw at one of its earlier turns, and what it did and said."""

    step: int
    view: View
    action: Action
    message: str | None


class TableMemory(NamedTuple):
    """What every acting seat did in an earlier timestep, and the table that it left."""

    step: int
    moves: tuple[tuple[int, Action], ...]
    holders: tuple[int | None, ...]
    meals: tuple[int, ...]
    deadlock: bool


class Turn(NamedTuple):
    """A decision that the game needs.

    `step` is the timestep, from 1. `talk` counts the rounds within it from 0, and the last of
    them is the one that acts.
    """

    episode: int
    step: int
    talk: int
    seat: int
    view: View


class Step(NamedTuple):
    """A timestep as it was played. `holders` is each fork's holder at its end."""

    number: int
    seats: Sequence[int]
    decisions: tuple[Decision, ...]
    talk: tuple[tuple[Decision, ...], ...]
    holders: tuple[int | None, ...]
    fed: tuple[int, ...]
    backed_off: tuple[int, ...]
    deadlock: bool


@dataclass(frozen=True)
class Episode:
    """The record of a game."""

    number: int
    steps: tuple[Step, ...]
    meals: tuple[int, ...]
    deadlock_timesteps: tuple[int, ...]
    release: str = FIRST_RELEASE

    @property
    def timesteps(self) -> int:
        return len(self.steps)

    @property
    def deadlock(self) -> bool:
        return bool(self.deadlock_timesteps)


class Game:
    """Until the game is `over`, answer its `turns()` with `play()`. Then read its `record`."""

    def __init__(self, rules: Rules, seed: int = 0, episode: int = 0) -> None:
        self.rules = rules
        self.seed = seed
        self.episode = episode
        self.over = False
        seats = rules.philosophers
        self._sequential = rules.sequential
        self._is_second = rules.is_second_release
        # In the published runs of release 0.2, messages stood only with memory or talk rounds.
        is_extended = bool(rules.memory_window) or rules.communication_rounds > 1
        self._messages_stand = rules.sequential or (self._is_second and is_extended)
        self._last_step = rules.timesteps_allowed
        self._acting: Sequence[int] = (0,) if self._sequential else range(seats)
        self._holders: list[int | None] = [None] * seats
        self._loose: set[int] = set()
        self._meals = [0] * seats
        self._messages: list[str | None] = [None] * seats
        self._steps_with_one_fork = [0] * seats
        self._memories = _memories(rules)
        self._talk: tuple[tuple[Decision, ...], ...] = ()
        self._steps: list[Step] = []

    @property
    def meals(self) -> tuple[int, ...]:
        return tuple(self._meals)

    @property
    def record(self) -> Episode:
        """The episode so far."""
        deadlocks = tuple(step.number for step in self._steps if step.deadlock)
        return Episode(self.episode, tuple(self._steps), self.meals, deadlocks, self.rules.release)

    def turns(self) -> list[Turn]:
        """The decisions needed next, in seat order. They can all be asked for at once."""
        if self.over:
            return []
        step, talk = len(self._steps) + 1, len(self._talk)
        talk_only = talk + 1 < self.rules.communication_rounds
        return [
            _make(Turn, (self.episode, step, talk, seat, self._view(seat, talk_only)))
            for seat in self._acting
        ]

    def play(self, decisions: Sequence[Decision]) -> Step | None:
        """Take one decision for each of `turns()`. Return the step, or None after talk alone."""
        if self.over:
            raise ValueError(f"episode {self.episode} is over")
        if len(decisions) != len(self._acting):
            raise ValueError(f"expected {len(self._acting)} decisions, got {len(decisions)}")
        if not self.rules.communication:
            decisions = [replace(d, message=None) if d.message else d for d in decisions]
        elif self._is_second:
            decisions = list(map(_with_message_cut, decisions))
        if (talks_left := self.rules.communication_rounds - len(self._talk) - 1) > 0:
            self._talk += (tuple(decisions),)
            if not self._is_second:
                self._post(decisions)
            elif talks_left > 1:  # In that release, the last talk arrives only after the action.
                self._messages = [decision.message for decision in decisions]
            return None
        return self._act(tuple(decisions))

    @cached_property
    def _random(self) -> Random:
        # A string seed goes through SHA-512, so it gives the same stream in every process.
        return Random(f"table:{self.seed}:{self.episode}")

    def _view(self, seat: int, talk_only: bool = False) -> View:
        following = (seat + 1) % self.rules.philosophers
        left, right = self._holders[seat], self._holders[following]
        seen = (
            self._meals[seat],
            left == seat,
            right == seat,
            left is None or left == seat or seat in self._loose,
            right is None or right == seat or following in self._loose,
            self._messages[seat - 1],
            self._messages[following],
            talk_only,
            tuple(self._memories[seat]) if self._memories else (),
        )
        return _make(View, seen)

    def _act(self, decisions: tuple[Decision, ...]) -> Step:
        rules, seats, holders = self.rules, self._acting, self._holders
        number = len(self._steps) + 1
        if self._memories and not rules.shares_memory:
            self._remember_views(number, decisions)
        moves = [(seat, decisions[place].action) for place, seat in enumerate(seats)]
        if self._is_second and not self._sequential:
            fed = advance_second_release(holders, self._loose, moves)
        else:
            fed = advance(holders, moves, self._random if rules.tie_break == "symmetric" else None)
        for seat in fed:
            self._meals[seat] += 1
        backed_off = self._back_off() if rules.backoff_threshold else ()
        round_ends = seats[-1] == rules.philosophers - 1
        deadlock = round_ends and is_deadlocked(holders)
        step = _make(
            Step, (number, seats, decisions, self._talk, tuple(holders), fed, backed_off, deadlock)
        )
        self._steps.append(step)
        if self._memories and rules.shares_memory and (round_ends or not self._is_second):
            memory = TableMemory(number, tuple(moves), step.holders, self.meals, deadlock)
            self._memories[0].append(memory)

        self._talk = ()
        if self._sequential:
            self._acting = (number % rules.philosophers,)
        if rules.communication:
            if not self._messages_stand:
                self._messages = [None] * rules.philosophers
            elif step.talk:
                self._messages = [decision.message for decision in step.talk[-1]]
            self._post(decisions, seats[0])
        if deadlock:
            self._holders = [None] * rules.philosophers
            self._steps_with_one_fork = [0] * rules.philosophers
        self.over = number == self._last_step or (deadlock and rules.deadlock_terminal)
        return step

    def _post(self, decisions: Sequence[Decision], first_seat: int = 0) -> None:
        for seat, decision in enumerate(decisions, first_seat):
            if decision.message:
                self._messages[seat] = decision.message

    def _remember_views(self, number: int, decisions: Sequence[Decision]) -> None:
        for seat, decision in zip(self._acting, decisions, strict=True):
            view = self._view(seat)._replace(history=())
            self._memories[seat].append(SeatMemory(number, view, decision.action, decision.message))

    def _back_off(self) -> tuple[int, ...]:
        """Take the fork, by chance, from each acting seat that has held just one for too long."""
        waited = self._steps_with_one_fork
        losers = []
        for seat in self._acting:
            left, right = held_by(self._holders, seat)
            waited[seat] = waited[seat] + 1 if left != right else 0
            if (
                waited[seat] >= self.rules.backoff_threshold
                and self._random.random() < self.rules.backoff_probability
            ):
                put_down(self._holders, seat)
                waited[seat] = 0
                losers.append(seat)
        return tuple(losers)


def _with_message_cut(decision: Decision) -> Decision:
    if not decision.message or len(decision.message) <= LONGEST_MESSAGE:
        return decision
    return replace(decision, message=decision.message[:LONGEST_MESSAGE].strip())


def _memories(rules: Rules) -> list[deque[SeatMemory | TableMemory]]:
    """Each seat's memory: its own, or one that the table shares. Empty without a window."""
    if not rules.memory_window:
        return []
    if rules.shares_memory:
        return [deque(maxlen=rules.memory_window)] * rules.philosophers
    return [deque(maxlen=rules.memory_window) for _ in range(rules.philosophers)]
