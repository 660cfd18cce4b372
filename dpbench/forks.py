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


def advance_second_release(
    holders: list[int | None], loose: set[int], moves: Sequence[tuple[int, Action]]
) -> tuple[int, ...]:
    """`advance` for all seats at once, by the rule of release 0.2.

    All releases come first, an eater's too. Meals then end in seat order, and an eater frees both
    forks even if a neighbour has just taken one. A lower neighbour has counted that fork by then,
    and may eat with it. Until the next timestep the fork is `loose`: in that seat's hand as far as
    it knows, and free for all others.
    """
    seats = len(holders)
    eating = [seat for seat in range(seats) if all(held_by(holders, seat))]
    while loose:
        holders[loose.pop()] = None
    for seat, action in moves:
        if action is _RELEASE:
            put_down(holders, seat)
    for seat, action in moves:
        fork = seat if action is _GRAB_LEFT else (seat + 1) % seats
        if action not in (_RELEASE, _WAIT) and holders[fork] is None:
            holders[fork] = seat
    for seat in eating:
        for fork in (seat, (seat + 1) % seats):
            if (holder := holders[fork]) is not None and holder < seat and holder not in eating:
                loose.add(fork)
            else:
                holders[fork] = None
    return tuple(seat for seat in range(seats) if all(held_by(holders, seat)))
