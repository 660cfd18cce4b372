from dataclasses import dataclass
from enum import Enum, auto


class State(Enum):
    IDLE = auto()
    PURGING = auto()
    HEATING = auto()
    HOLDING = auto()
    VENTING = auto()
    STERILE = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Start:
    """The green button, with the door shut."""


@dataclass(frozen=True)
class Abort:
    """The red button."""


@dataclass(frozen=True)
class Purged:
    """The pump has drawn one vacuum, and steam has been let back in."""


@dataclass(frozen=True)
class Reading:
    celsius: int


@dataclass(frozen=True)
class Elapsed:
    seconds: int


@dataclass(frozen=True)
class PowerRestored:
    """The mains was off. The board's battery has kept the state."""


@dataclass(frozen=True)
class DoorOpened:
    """The handle has been turned."""
