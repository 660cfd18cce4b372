"""Text from a stored run is data, whoever wrote it. It keeps its mark through every merge."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Self


class Foreign(str):
    """Text that the user has not typed."""

    key: str
    """Where the stored run has it."""

    @classmethod
    def at(cls, key: str, text: str) -> Self:
        made = cls(text)
        made.key = key
        return made


def marked(value: Any) -> Any:
    return _map_texts(value, Foreign.at)


def escaped(value: Any) -> Any:
    """With no marks, and such that filling in `${…}` gives each foreign text back unchanged."""

    def escape(_: str, text: str) -> str:
        if not isinstance(text, Foreign) or "${" not in text:
            return str(text)
        return re.sub(r"(\\+)(?!\\|\$\{)|(\\*)\$\{", lambda m: m[1] or m[2] * 2 + "\\${", str(text))

    return _map_texts(value, escape)


def foreign_in(value: Any) -> list[Foreign]:
    if isinstance(value, Mapping | list):
        items = value.values() if isinstance(value, Mapping) else value
        return [text for item in items for text in foreign_in(item)]
    return [value] if isinstance(value, Foreign) else []


def _map_texts(
    value: Any, change: Callable[[str, str], str], key: str = "", in_list: bool = False
) -> Any:
    """A list is set as a whole, so all that it holds has the list's key."""
    if isinstance(value, Mapping):
        return {
            name: _map_texts(item, change, key if in_list else f"{key}.{name}".lstrip("."), in_list)
            for name, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [_map_texts(item, change, key, in_list=True) for item in value]
    return change(key, value) if isinstance(value, str) else value
