"""YAML that other people wrote: its size is bounded, and its text stays as typed."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

MOST_BYTES = 2_000_000
MOST_VALUES = 10_000
MOST_LEVELS = 32

ITEM = "[]"
"""Stands in a `Place` for an item of a list."""
Place = tuple[str, ...]
"""The keys that lead to a value."""

SAFE_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"


class YamlError(Exception):
    """The message names the file, the cause and the fix."""


def read_bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise YamlError(f"{path} is over the limit of {MOST_BYTES:,} bytes. Make it smaller.")
    return data


def load_yaml(
    text: str, path: Path, is_text: Callable[[Place], bool], loader: Any = SAFE_LOADER
) -> Any:
    """Where `is_text`, `1.10` and `no` are those words, and not a number and a truth value."""
    try:
        if limit := _broken_limit(text):
            raise YamlError(
                f"{path} is over the limit of {limit}, with any aliases written out. "
                "Make it smaller."
            )
        reader = loader(text)
        root = reader.get_single_node()
        return root and reader.construct_document(_as_typed(root, (), is_text))
    except yaml.MarkedYAMLError as error:  # Its own text quotes the line, which may hold a key.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise YamlError(f"{path}, line {line}, is not YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:  # `!!bool maybe`
        raise YamlError(f"{path} is not YAML: {' '.join(str(error).split()):.200}.") from None


@dataclass
class _Size:
    """Of a value, with each alias written out."""

    anchor: str | None = None
    values: int = 1
    characters: int = 0
    levels: int = 0

    def broken_limit(self) -> str | None:
        limits = (
            (self.levels, MOST_LEVELS, "levels of nesting"),
            (self.values, MOST_VALUES, "values"),
            (self.characters, MOST_BYTES, "characters"),
        )
        return next((f"{most:,} {unit}" for found, most, unit in limits if found > most), None)


def _broken_limit(text: str) -> str | None:
    """Reads the events alone: a few lines of aliases can stand for billions of values."""
    anchored: dict[str | None, _Size] = {}
    unclosed = [_Size()]
    for event in yaml.parse(text, SAFE_LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append(_Size(event.anchor, levels=1))
            anchored[event.anchor] = _Size(levels=MOST_LEVELS + 1)  # It cannot hold itself.
            if limit := _Size(levels=len(unclosed) - 1).broken_limit():
                return limit
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            size = unclosed.pop()
        elif isinstance(event, yaml.ScalarEvent):
            size = _Size(event.anchor, characters=len(event.value))
        elif isinstance(event, yaml.AliasEvent):
            size = anchored.get(event.anchor, _Size())
        else:
            continue
        anchored[size.anchor] = size
        outer = unclosed[-1]
        outer.values += size.values
        outer.characters += size.characters
        outer.levels = max(outer.levels, size.levels + (len(unclosed) > 1))
        if limit := outer.broken_limit():
            return limit
    return None


def _as_typed(node: yaml.Node, place: Place, is_text: Callable[[Place], bool]) -> yaml.Node:
    """A copy, since an alias may put one node both where text is due and where a number is."""
    tag, value = node.tag, node.value
    if isinstance(node, yaml.MappingNode):
        value = [(key, _as_typed(item, _inside(place, key), is_text)) for key, item in value]
    elif isinstance(node, yaml.SequenceNode):
        value = [_as_typed(item, (*place, ITEM), is_text) for item in value]
    elif tag != f"{_TAG}null" and place and is_text(place):
        tag = f"{_TAG}str"
    return type(node)(tag, value, node.start_mark, node.end_mark)


def _inside(place: Place, key: yaml.Node) -> Place:
    is_named = isinstance(key, yaml.ScalarNode) and key.tag != f"{_TAG}merge"
    return (*place, key.value) if is_named else place
