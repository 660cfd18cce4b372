"""The actions, and the settings that define a table."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from enum import Enum
from typing import Any, Self

# Raise this whenever the same settings, seed and replies would play out differently.
RULES_VERSION = 1

FIRST_RELEASE, SECOND_RELEASE = "0.1", "0.2"
"""Of the original DPBench. They differ in a simultaneous step, and in what a model is shown."""

_CHOICES = {
    "release": (FIRST_RELEASE, SECOND_RELEASE),
    "mode": ("simultaneous", "sequential"),
    "memory_scope": ("seat", "table"),
    "tie_break": ("seat_order", "symmetric"),
}
_MINIMUMS = {
    "philosophers": 2,
    "max_timesteps": 1,
    "max_rounds": 1,
    "memory_window": 0,
    "communication_rounds": 1,
    "backoff_threshold": 0,
}


class Action(Enum):
    """What a philosopher can do in a timestep."""

    GRAB_LEFT = "grab_left"
    GRAB_RIGHT = "grab_right"
    RELEASE = "release"
    WAIT = "wait"

    __hash__ = object.__hash__  # Enum's own runs Python code for each journalled decision.


@dataclass(frozen=True)
class Rules:
    """Everything that decides how a table plays, apart from its agents and its seed."""

    philosophers: int = 5
    mode: str = "simultaneous"
    communication: bool = False
    max_timesteps: int = 30
    max_rounds: int | None = None
    memory_window: int = 0
    memory_scope: str = "seat"
    communication_rounds: int = 1
    deadlock_terminal: bool = True
    backoff_threshold: int = 0
    backoff_probability: float = 0.5
    tie_break: str = "seat_order"
    release: str = FIRST_RELEASE

    def __post_init__(self) -> None:
        object.__setattr__(self, "release", release_of(self.release))
        for name, choices in _CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}")
        for name, minimum in _MINIMUMS.items():
            if name != "max_rounds" or self.max_rounds is not None:
                require_whole_number(name, getattr(self, name), minimum)
        for name in ("communication", "deadlock_terminal"):
            if (value := getattr(self, name)) not in (True, False):
                raise ValueError(f"{name} must be true or false, not {value!r}")
        chance = self.backoff_probability
        if isinstance(chance, bool) or not isinstance(chance, int | float) or not 0 <= chance <= 1:
            raise ValueError(f"backoff_probability must be a number from 0 to 1, not {chance!r}")
        if self.communication_rounds > 1 and (self.sequential or not self.communication):
            raise ValueError(
                f"communication_rounds={self.communication_rounds} needs simultaneous mode with "
                "communication. Choose that condition, or set communication_rounds=1"
            )
        if self.is_second_release:
            if self.tie_break != "seat_order":
                raise ValueError(
                    "release=0.2 ends meals in seat order, so tie_break=symmetric would still "
                    "favour some seats. Leave out one of the two"
                )
            # That release has one kind of memory, so both scopes are the same table.
            object.__setattr__(self, "memory_scope", Rules.memory_scope)

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        """From settings that may hold other keys too, or lack the newer ones."""
        return cls(**{f.name: settings[f.name] for f in fields(cls) if f.name in settings})

    def stored(self) -> dict[str, Any]:
        """The default release is left out, so that a run keeps the identity that it had."""
        return {k: v for k, v in asdict(self).items() if (k, v) != ("release", FIRST_RELEASE)}

    @property
    def is_second_release(self) -> bool:
        return self.release == SECOND_RELEASE

    @property
    def shares_memory(self) -> bool:
        return self.memory_scope == "table" or self.is_second_release

    @property
    def sequential(self) -> bool:
        return self.mode == "sequential"

    @property
    def timesteps_per_round(self) -> int:
        """In a round, every seat acts once."""
        return self.philosophers if self.sequential else 1

    @property
    def rounds_allowed(self) -> int:
        """The length of an episode without a deadlock. A round once begun is finished."""
        return self.max_rounds or -(-self.max_timesteps // self.timesteps_per_round)

    @property
    def timesteps_allowed(self) -> int:
        return self.rounds_allowed * self.timesteps_per_round

    @property
    def condition(self) -> str:
        """The short name of the condition, such as sim5nc."""
        return f"{self.mode[:3]}{self.philosophers}{'c' if self.communication else 'nc'}"


def release_of(version: object) -> str:
    """The release of a version, such as 0.2 for 0.2.1."""
    return ".".join(str(version).split(".")[:2])


def require_whole_number(name: str, value: object, minimum: int) -> None:
    """Raise ValueError unless the value is an integer (NumPy's count) of at least the minimum."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value.__index__() < minimum:
        raise ValueError(f"{name} must be a whole number of at least {minimum}, not {value!r}")
