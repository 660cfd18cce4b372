"""Keys live in the environment. Configs hold their names, and text is scrubbed before it shows."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from runner.errors import UserError
from runner.text import read_text

_SECRET_NAME = re.compile(r"(key|token|secret|password|authorization|credentials|cookie)$", re.I)
_HARMLESS_NAME = re.compile(r"(cache_key|(eos|bos|pad|stop|per)_token)$", re.I)
_URL_PASSWORD = re.compile(r"(?<=://)[^/\s@]+(?=@)")
_REFERENCE = "env:"
_SHORTEST = 6  # Hiding a placeholder such as "none" would garble every message.


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name)) and not _HARMLESS_NAME.search(name)


def load_dotenv() -> None:
    """Read `.env` in the current folder. The environment wins over it."""
    path = Path(".env")
    if path.is_file():
        import io

        import dotenv

        dotenv.load_dotenv(stream=io.StringIO(read_text(path)))


def stash(value: str, hint: str = "api_key") -> str:
    """Put a secret in the environment, and give the variable's name."""
    stem = "COORDBENCH_" + re.sub(r"\W", "_", hint).upper()
    name, count = stem, 1
    while os.environ.setdefault(name, value) != value:
        count += 1
        name = f"{stem}_{count}"
    return name


def hide(value: Any, name: str = "") -> Any:
    """Replace each secret in nested settings with `env:NAME`."""
    if isinstance(value, Mapping):
        return {key: hide(item, str(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [hide(item, name) for item in value]
    if isinstance(value, str) and is_secret_name(name) and not value.startswith(_REFERENCE):
        return _REFERENCE + stash(value, name)
    return value


def reveal(value: Any) -> Any:
    """Undo `hide`, at the moment of a call."""
    if isinstance(value, Mapping):
        return {key: reveal(item) for key, item in value.items()}
    if isinstance(value, list):
        return [reveal(item) for item in value]
    if isinstance(value, str) and value.startswith(_REFERENCE):
        name = value.removeprefix(_REFERENCE)
        if name not in os.environ:
            raise UserError(f"the model's settings need {name}, which is not set.\nSet it.")
        return os.environ[name]
    return value


def without_secrets(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: without_secrets(value) if isinstance(value, Mapping) else value
        for key, value in settings.items()
        if not is_secret_name(key)
    }


_also_secret: set[str] = set()


def remember(value: str) -> None:
    """Scrub this value from now on, whatever its variable is called."""
    _also_secret.add(value)


def scrub(text: str) -> str:
    """Providers echo keys in their errors, and parsers echo the line that they failed on."""
    known = {value for name, value in os.environ.items() if _holds_secret(name)} | _also_secret
    known |= {value.removeprefix("Bearer ").strip() for value in known}
    for value in sorted(known, key=len, reverse=True):
        if len(value) >= _SHORTEST:
            text = text.replace(value, "[hidden]")
    return _URL_PASSWORD.sub("[hidden]", text)


def _holds_secret(variable: str) -> bool:
    return is_secret_name(re.sub(r"_\d+$", "", variable))
