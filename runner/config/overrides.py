"""Overrides as the axes of a sweep."""

import json
import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hydra.core.override_parser.types import Glob, IntervalSweep, Override, QuotedString, RangeSweep
from hydra.errors import HydraException

from runner import secrets
from runner.config.grammar import parse_override
from runner.config.grammar import quoted as quoted
from runner.config.text_keys import is_text
from runner.errors import UserError
from runner.text import suggest

REMOVE = object()
"""The value of `~key`."""
MOST_JOBS = 500_000

_NEVER_SWEPT = ("output_dir", "mlflow_experiment")
_PROSE = re.compile(r"(.+\.)?role\.\w+\.(prompt|repair_prompt|system|opening|notice)")


@dataclass(frozen=True)
class Axis:
    key: str
    source: Iterable[Any]
    size: int = 1
    """Known before the values are made, since a range may be huge."""
    glob: Glob | None = None
    span: str | None = None
    """A range or an interval as it was typed, for a sweeper that draws from it."""
    is_interval: bool = False
    """Its values are then its two ends."""

    @cached_property
    def values(self) -> tuple[Any, ...]:
        require_few_jobs(self.size)
        return tuple(self.source)

    def expanded(self, options: Callable[[str], list[str]]) -> "Axis":
        if self.glob is None:
            return self
        known = options(self.key)
        if matched := self.glob.filter(known):
            return Axis(self.key, matched, len(matched))
        pattern = ",".join(self.glob.include)
        hint = suggest(pattern.strip("*"), known)
        raise UserError(f"{self.key}=glob({pattern}) matches nothing.\n{hint}")


def parse_axes(overrides: Iterable[str]) -> dict[str, Axis]:
    """A later override of a key replaces an earlier one. A leading + makes no difference."""
    return {axis.key: axis for axis in map(_parse, overrides)}


def require_few_jobs(jobs: int) -> None:
    if jobs > MOST_JOBS:
        raise UserError(
            f"the sweep is over the limit of {MOST_JOBS:,} jobs.\n"
            "Narrow its ranges, or split it into several sweeps."
        )


def is_for_hydra(override: str) -> bool:
    return bool(re.match(r"[+~]*hydra[./]", override))


def _parse(line: str) -> Axis:
    key, equals, text = line.lstrip("+").partition("=")
    if secrets.is_secret_name(key) and "${" not in text:
        value = text.strip("'\"")
        secrets.remember(value)
        return Axis(key, (value,))
    if _PROSE.fullmatch(key) and text != "null" and not text.startswith(("'", '"')):
        return Axis(key, (text,))  # A sentence has commas, so only quoted texts are swept.
    try:
        override = parse_override(line)
        if key in _NEVER_SWEPT and not isinstance(override.value(), str | None):
            return Axis(key, (text,))
        return _axis(override)
    except HydraException:
        # Text often holds characters that Hydra's grammar would want quoted.
        if equals and is_text((key,)) and not text.startswith(("{", "glob(")):
            return Axis(key, (text,))
    if not equals:
        raise UserError(f"{line} is not an override.\nWrite it as key=value, as in model=random.")
    raise UserError(
        f"the value of {key} cannot be read.\n"
        f"Quote special characters, as in \"{key}='a value'\". Commas sweep over values."
    )


def _axis(override: Override) -> Axis:
    key, value = override.get_key_element().lstrip("+~"), override.value()
    if override.is_delete():
        return Axis(key, (REMOVE,))
    if isinstance(value, Glob):
        return Axis(key, (), 0, value)
    if not override.is_sweep_override():
        return Axis(key, (value,))
    span = (override.input_line or "").partition("=")[2]
    if isinstance(value, IntervalSweep):
        return Axis(key, (value.start, value.end), 2, span=span, is_interval=True)
    if not isinstance(value, RangeSweep):
        values = _plain(list(override.sweep_iterator()))
        return Axis(key, values, len(values))
    if (size := _length(value)) < 1:
        raise UserError(f"{override.input_line} gives no value.\nWiden the range.")
    return Axis(key, _Range(override), size, span=span)


def _length(sweep: RangeSweep) -> int:
    try:
        return math.ceil(((sweep.stop or 0) - (sweep.start or 0)) / sweep.step)
    except (ArithmeticError, ValueError):  # It has no end.
        return MOST_JOBS + 1


@dataclass(frozen=True)
class _Range:
    override: Override

    def __iter__(self) -> Iterator[Any]:
        return self.override.sweep_iterator()


def _plain(value: Any) -> Any:
    def unquote(item: object) -> str:
        if not isinstance(item, QuotedString):
            raise HydraException("a sweep cannot hold another")
        return item.text

    return json.loads(json.dumps(value, default=unquote))
