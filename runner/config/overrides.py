"""Overrides as the axes of a sweep."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Glob, Override, QuotedString
from hydra.errors import HydraException

from runner import secrets
from runner.errors import UserError
from runner.text import suggest

REMOVE = object()
"""The value of `~key`."""

# These often hold characters that Hydra's grammar would want quoted.
_FREE_TEXT = re.compile(r"(_dir|path|url|prompt|name|label|target|server|experiment)$")


@dataclass(frozen=True)
class Axis:
    key: str
    values: tuple[Any, ...]
    glob: Glob | None = None

    def expanded(self, options: Callable[[str], list[str]]) -> tuple[Any, ...]:
        if self.glob is None:
            return self.values
        known = options(self.key)
        if matched := self.glob.filter(known):
            return tuple(matched)
        pattern = ",".join(self.glob.include)
        hint = suggest(pattern.strip("*"), known)
        raise UserError(f"{self.key}=glob({pattern}) matches nothing.\n{hint}")


def parse_axes(overrides: Iterable[str]) -> dict[str, Axis]:
    """A later override of a key replaces an earlier one. A leading + makes no difference."""
    parser = OverridesParser.create()
    axes = [_parse(parser, override) for override in overrides]
    return {axis.key: axis for axis in axes}


def quoted(text: str) -> str:
    """A value that Hydra's grammar reads back as this very text."""
    escaped = re.sub(r"(\\*)('|$)", lambda m: m[1] * 2 + "\\'" * len(m[2]), text)
    return f"'{escaped}'"


def is_for_hydra(override: str) -> bool:
    return bool(re.match(r"[+~]*hydra[./]", override))


def _parse(parser: OverridesParser, line: str) -> Axis:
    key, equals, text = line.lstrip("+").partition("=")
    if secrets.is_secret_name(key) and "${" not in text:
        value = text.strip("'\"")
        secrets.remember(value)
        return Axis(key, (value,))
    try:
        return _axis(parser.parse_overrides([line])[0])
    except HydraException:
        if equals and _FREE_TEXT.search(key):
            return Axis(key, (text,))
    if not equals:
        raise UserError(f"{line} is not an override.\nWrite it as key=value, as in model=random.")
    raise UserError(
        f"the value of {key} cannot be read.\n"
        f"Quote special characters, as in \"{key}='a value'\". Commas sweep over values."
    )


def _axis(override: Override) -> Axis:
    key, value = override.key_or_group, override.value()
    if override.is_delete():
        return Axis(key, (REMOVE,))
    if isinstance(value, Glob):
        return Axis(key, (), value)
    if not override.is_sweep_override():
        return Axis(key, (value,))
    values = tuple(_plain(item) for item in override.sweep_iterator())
    if not values:
        raise UserError(f"{override.input_line} gives no value.\nWiden the range.")
    return Axis(key, values)


def _plain(value: Any) -> Any:
    def unquote(item: QuotedString) -> str:
        return item.text

    return json.loads(json.dumps(value, default=unquote))
