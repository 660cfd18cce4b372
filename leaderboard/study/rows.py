"""What a study is made of: runs, and the settings that they count for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from leaderboard.reading import Json


@dataclass(eq=False, frozen=True)
class Setting:
    """A config without its task, seed and repeat."""

    benchmark: str
    keys: Json
    """Dotted. A key that is absent is not known, and agrees with any value."""
    met: frozenset[str]
    """The keys whose values the agents met."""
    open: frozenset[str]
    """The keys for each of whose values the runner would reuse the run."""


@dataclass(eq=False, frozen=True)
class Run:
    result: Json
    folder: str
    keys: Json
    """Its place in the sample: the task, the seed and so on."""
    values: dict[str, float | None]
    """By metric. A run in error has none."""
    flags: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return str(self.result["run_id"])

    @property
    def is_ok(self) -> bool:
        return bool(self.result["status"] == "ok")

    @property
    def instance(self) -> tuple[object, ...]:
        provenance = self.result["provenance"]
        return self.keys["task"], self.keys["seed"], provenance.get("instance")


class Row(NamedTuple):
    setting: Setting
    run: Run

    def get(self, key: str) -> Any:
        return self.run.keys[key] if key in self.run.keys else self.setting.keys.get(key)


def flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """A list becomes text, so that a column can be grouped by."""
    for key, value in values.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        elif isinstance(value, list | tuple):
            yield f"{prefix}{key}", ", ".join(map(str, value)) or None
        else:
            yield f"{prefix}{key}", value


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def as_typed(value: object) -> str:
    """As on a command line."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def is_typed_as(value: object, text: str) -> bool:
    try:
        return float(text) == value if is_number(value) else as_typed(value) == text
    except ValueError:
        return False
