from dataclasses import dataclass

WHITE, BLACK = "white", "black"


class NoPairing(Exception):
    """The round cannot be paired, and the arbiter must decide."""


@dataclass(frozen=True)
class Game:
    """Both are None for a bye or a missed round."""

    opponent: str | None = None
    colour: str | None = None


@dataclass(frozen=True)
class Player:
    name: str
    rating: int
    school: str
    points: float = 0
    games: tuple[Game, ...] = ()


@dataclass(frozen=True)
class Board:
    """The players' names."""

    white: str
    black: str


@dataclass(frozen=True)
class Round:
    boards: tuple[Board, ...]
    bye: str | None = None
