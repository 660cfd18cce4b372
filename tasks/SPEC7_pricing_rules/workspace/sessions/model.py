from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Span:
    start: int
    end: int

    @property
    def minutes(self):
«% block minutes %»
        return self.end - self.start
«% endblock %»


@dataclass(frozen=True)
class Player:
    name: str
    instruments: tuple[str, ...]
    leader: bool = False


@dataclass(frozen=True)
class Session:
    title: str
    day: date  # On which it starts.
    hours: Span
    breaks: tuple[Span, ...] = ()
    players: tuple[Player, ...] = ()
    cancelled_on: date | None = None
    rebooked: bool = False
