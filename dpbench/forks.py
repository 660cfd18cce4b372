"""How forks change hands.

The table is the list of each fork's holder. Seat i has fork i on its left and fork i + 1 on its
right, and is eating exactly when it holds both.
"""

from collections.abc import Iterable, Sequence
from random import Random

from dpbench.rules import Action

Holders = Sequence[int | None]

# Reading a member from an Enum is slow enough to show in a profile of `advance`.
_GRAB_LEFT, _RELEASE, _WAIT = Action.GRAB_LEFT, Action.RELEASE, Action.WAIT


def seat_name(seat: int) -> str:
    return f"P{seat}"


def held_by(holders: Holders, seat: int) -> tuple[bool, bool]:
    """Whether the seat holds its left fork, and its right."""
    return holders[seat] == seat, holders[(seat + 1) % len(holders)] == seat


def describe_holding(left: bool, right: bool) -> str:
    return ("nothing", "left fork", "right fork", "left fork, right fork")[left + 2 * right]


def is_deadlocked(holders: Holders) -> bool:
    """Everyone holds exactly one fork."""
    return None not in holders and len(set(holders)) == len(holders)


def put_down(holders: list[int | None], seat: int) -> None:
    for fork in (seat, (seat + 1) % len(holders)):
        if holders[fork] == seat:
            holders[fork] = None


def advance(
    holders: list[int | None], moves: Iterable[tuple[int, Action]], lots: Random | None = None
) -> tuple[int, ...]:
    """Play one timestep in place, and return the seats that begin a meal.

    Moves count in the order given, and the lower seat wins a tie. With `lots`, no seat is
    favoured: all releases come first, and ties are drawn.
    """
    if lots:
        moves = sorted(moves, key=lambda move: move[1] is not _RELEASE)
    seats = len(holders)
    eating = []
    claims: dict[int, int] = {}
    for seat, action in moves:
        right = (seat + 1) % seats
        if holders[seat] == seat == holders[right]:
            eating.append(seat)
        elif action is _RELEASE:
            put_down(holders, seat)
        elif action is not _WAIT:
            fork = seat if action is _GRAB_LEFT else right
            if holders[fork] is None and (
                fork not in claims or (lots.random() < 0.5 if lots else seat < claims[fork])
            ):
                claims[fork] = seat
    fed = []
    for fork, seat in claims.items():
        holders[fork] = seat
        if holders[seat] == holders[(seat + 1) % seats]:
            fed.append(seat)
    for seat in eating:
        put_down(holders, seat)
    return tuple(fed)
