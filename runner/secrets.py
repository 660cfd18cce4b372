"""Keys live in the environment. Configs hold their names, and text is scrubbed before it shows.

Every header's value is kept like a key. Only a header that is no credential changes what a run is.
"""

import io
import json
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from runner.errors import UserError
from runner.text import read_text

_HIDDEN = "[hidden]"
_SECRET_NAME = re.compile(r"(key|token|secret|password|authorization|credentials|cookie)$", re.I)
_HARMLESS_NAME = re.compile(r"(cache_key|(eos|bos|pad|stop|per)_token)$", re.I)
_HEADERS_NAME = re.compile(r"headers$", re.I)
_CREDENTIAL_NAME = re.compile(
    r"(auth(?!or(?!i[sz]))|secret|pass(wd|word|code|phrase)|credential|signature|assertion|jwt"
    r"|api.?key|(key|token)(?![a-z])|(client|session).?id$|session$)",
    re.I,
)
_SCHEME = re.compile(r"^(bearer|basic|token|key|api-?key) +", re.I)
_URL_PASSWORD = re.compile(r"(?<=://)[^/\s@]+(?=@)")
_REFERENCE = "env:"
_SHORTEST = 6  # Hiding a placeholder such as "none" would garble every message.
_ORDINARY = re.compile(r"[A-Za-z]{1,11}|\d{1,5}|(?!\d+$).{1,7}", re.S)
"""A value such as `true` or `production`, which a message may hold for a reason of its own."""


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name)) and not _HARMLESS_NAME.search(name)


def load_dotenv() -> None:
    """Read `.env` in the current folder. The environment wins over it."""
    path = Path(".env")
    if path.is_file():
        import dotenv

        try:
            if "\0" in (text := read_text(path)):
                raise ValueError("it holds NUL characters")
            dotenv.load_dotenv(stream=io.StringIO(text))
        except ValueError as error:
            raise UserError(f"{path} cannot be used: {error}.\nSave it as plain text.") from None


def stash(value: str, hint: str = "api_key") -> str:
    """Put a secret in the environment, and give the variable's name."""
    stem = _variable(hint)
    name, count = stem, 1
    while os.environ.setdefault(name, value) != value:
        count += 1
        name = f"{stem}_{count}"
    return name


def hide(settings: Any) -> Any:
    """Replace each secret in nested settings with `env:NAME`."""

    def reference(name: str, value: str) -> str:
        return value if _is_reference(value) else _REFERENCE + stash(value, name)

    def header(name: str, value: str) -> str:
        if not _remember_header(name, value).replace("\t", " ").isprintable():
            raise ValueError(f"the header {name} holds a line break or a control character")
        return reference(name, value)

    def keys_in(value: Any, name: str = "") -> Any:
        if isinstance(value, Mapping):
            return {key: keys_in(item, str(key)) for key, item in value.items()}
        if isinstance(value, list):
            return [keys_in(item, name) for item in value]
        return reference(name, value) if isinstance(value, str) and is_secret_name(name) else value

    return keys_in(_each_header(settings, header))


def reveal(settings: Any) -> Any:
    """Undo `hide`, at the moment of a call."""

    def revealed(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: revealed(item) for key, item in value.items()}
        if isinstance(value, list):
            return [revealed(item) for item in value]
        return _looked_up(value) if isinstance(value, str) else value

    return _each_header(revealed(settings), _remember_header)


def without_keys(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: without_keys(value) if isinstance(value, Mapping) else value
        for key, value in settings.items()
        if not is_secret_name(str(key))
    }


def without_secrets(settings: Mapping[str, Any]) -> dict[str, Any]:
    """What may be stored of settings that were revealed."""
    kept: dict[str, Any] = with_headers_hidden(without_keys(settings))
    return kept


def with_headers_hidden(value: Any) -> Any:
    """Like `hide`, but the values are not kept. Only `scrub` knows them afterwards."""

    def hidden(name: str, text: str) -> str:
        return text if _is_reference(_remember_header(name, text)) else _REFERENCE + _variable(name)

    return _each_header(value, hidden)


def without_credentials(settings: Mapping[str, Any]) -> dict[str, Any]:
    """What tells two runs apart. It holds the values of headers, so store only its hash."""

    def meaning(name: str, value: str) -> str | None:
        if _CREDENTIAL_NAME.search(name):
            return None
        value = _remember_header(name, _looked_up(value))
        return None if _is_credential(name, value) else value

    kept: dict[str, Any] = _each_header(without_keys(settings), meaning)
    return kept


_also_secret: set[str] = set()
_headers: set[tuple[str, str]] = set()


def remember(value: str) -> None:
    """Scrub this value from now on, whatever its variable is called."""
    _also_secret.add(value)


def scrub(text: str) -> str:
    """Providers echo keys in their errors, and parsers echo the line that they failed on."""
    known = {value for name, value in os.environ.items() if _holds_secret(name)} | _also_secret
    known |= {_SCHEME.sub("", value).strip() for value in known}
    for value in sorted(known, key=len, reverse=True):
        if len(value) >= _SHORTEST:
            text = text.replace(value, _HIDDEN)
    for name, value in sorted(_headers.copy(), key=lambda header: -len(header[1])):
        if value in text:
            place = rf"(?i:{re.escape(name)})\W{{1,6}}?" if _ORDINARY.fullmatch(value) else ""
            text = re.sub(rf"((?<!\w){place}){re.escape(value)}(?!\w)", rf"\1{_HIDDEN}", text)
    return _URL_PASSWORD.sub(_HIDDEN, text)


def _variable(hint: str) -> str:
    return "COORDBENCH_" + re.sub(r"\W", "_", hint).upper()


def _holds_secret(variable: str) -> bool:
    return is_secret_name(re.sub(r"_\d+$", "", variable))


def _is_reference(value: str) -> bool:
    return value.startswith(_REFERENCE)


def _is_credential(name: str, value: str) -> bool:
    return bool(_CREDENTIAL_NAME.search(name) or _SCHEME.match(value) or value.startswith("sk-"))


def _looked_up(value: str) -> str:
    if not _is_reference(value):
        return value
    name = value.removeprefix(_REFERENCE)
    if name not in os.environ:
        raise UserError(f"the model's settings need {name}, which is not set.\nSet it.")
    return os.environ[name]


def _remember_header(name: str, value: str) -> str:
    if value.strip() and not _is_reference(value):
        _headers.add((name, value.strip()))
        if _is_credential(name, value):
            remember(value)
    return value


def _each_header(
    value: Any, change: Callable[[str, str], str | None], name: str = "", is_header: bool = False
) -> Any:
    """Nested settings, with `change(name, text)` in place of each header's value."""
    is_header = is_header or (bool(_HEADERS_NAME.search(name)) and not isinstance(value, bool))
    if isinstance(value, Mapping):
        return {key: _each_header(item, change, str(key), is_header) for key, item in value.items()}
    if isinstance(value, list):
        return [_each_header(item, change, name, is_header) for item in value]
    if not is_header or value is None:
        return value
    return change(name, value if isinstance(value, str) else json.dumps(value, default=str))
