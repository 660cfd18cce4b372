"""Small helpers for text that people type or read."""

import difflib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from generators.textfiles import decode
from generators.yamlfiles import SAFE_LOADER, Place, YamlError, load_yaml, read_bounded
from runner.errors import UserError


def read_text(path: Path) -> str:
    """A file as a clean editor would have saved it: no byte order mark, and LF line ends."""
    return _decoded(path.read_bytes(), path)


def read_yaml(
    path: Path, is_text: Callable[[Place], bool], loader: Any = SAFE_LOADER
) -> tuple[str, Any]:
    """A YAML file's text, and its values."""
    try:
        text = _decoded(read_bounded(path), path)
        return text, load_yaml(text, path, is_text, loader)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
    except YamlError as error:
        raise UserError(str(error)) from None


def _decoded(data: bytes, path: Path) -> str:
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        raise UserError(
            f"{path} is not UTF-8 text (at byte {error.start}).\nSave it as UTF-8."
        ) from None


def suggest(word: str, options: Iterable[str]) -> str:
    """A sentence that names the nearest options, or lists them all where they are few."""
    by_lower = {option.lower(): option for option in options}
    starts = [name for name in by_lower if word and name.startswith(word.lower())]
    nearest = dict.fromkeys(difflib.get_close_matches(word.lower(), by_lower) + starts)
    if nearest:
        return f"Did you mean {' or '.join(by_lower[name] for name in list(nearest)[:3])}?"
    if len(by_lower) <= 25:
        return f"The choices are {', '.join(sorted(by_lower.values()))}."
    return "See --help for the choices."


def dollars(cost: float | None) -> str:
    return "unknown" if cost is None else f"${cost:,.4f}" if 0 < cost < 1 else f"${cost:,.2f}"
