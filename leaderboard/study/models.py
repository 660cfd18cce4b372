"""A model's config as keys, under the name that one ran it with."""

import re
from collections.abc import Iterable

from leaderboard.export.pooling import model_key
from leaderboard.export.public import WITHHELD, names_headers
from leaderboard.reading import Json
from leaderboard.seats import is_live
from leaderboard.study.rows import flattened

_KINDS = {"scripted": "scripted", "replay": "replayed", "played": "played"}
_ANY_MODEL = ("litellm", "python", "replay")
"""Options that say how a model is called, and not which one it is."""
_SAMPLING = ("temperature", "max_tokens", "max_tokens_cap", "reasoning_effort", "send_seed")
_MET = ("kind", "name", "target", "path", "served_as", "identity", "public_identity")
_SECRET = re.compile(r"(key|token|secret|password|authorization|credentials|cookie)$", re.I)
_PRIVATE_IN_URL = re.compile(r"(?<=://)[^/\s]*@|(?<=\S)\?\S*")


class Names:
    """The option that chose each model. Runs that stored none learn it from those that did."""

    def __init__(self, chosen: Iterable[tuple[Json, str]]) -> None:
        self._options: dict[str, set[str]] = {}
        for model, option in chosen:
            if option not in _ANY_MODEL:
                for known_by in (_title(model), model_key(model)):
                    self._options.setdefault(known_by, set()).add(option)

    def of(self, model: Json, option: str | None = None) -> str:
        if option and option not in _ANY_MODEL:
            return option
        if "title" not in model:  # A submission's model has one, and too little for a key.
            for known_by in (model_key(model), _title(model)):
                if len(options := self._options.get(known_by, set())) == 1:
                    return min(options)
        return _title(model)


def model_keys(at: str, model: Json, name: str) -> tuple[Json, set[str], set[str]]:
    """Its keys, those that agents meet, and those that only a live model would meet."""
    keys = {at: name, f"{at}.served_as": None, **dict(flattened(without_keys(model), f"{at}."))}
    sampling = {f"{at}.{key}" for key in (*_SAMPLING, "tool_calling")}
    sampling |= {key for key in keys if key.startswith(f"{at}.params.")}
    met = {at, *(f"{at}.{key}" for key in _MET)}
    return (keys, met | sampling, set()) if is_live(model) else (keys, met, sampling)


def without_keys(values: Json, is_header: bool = False) -> Json:
    """Format 1 holds the values of headers in clear, and an address may hold a password."""

    def safe(key: str, value: object) -> object:
        if isinstance(value, dict):
            return without_keys(value, is_header or names_headers(key))
        if isinstance(value, list):
            return [safe(key, item) for item in value]
        if not isinstance(value, str):
            return value
        if is_header or names_headers(key) or _SECRET.search(key) or value.startswith("env:"):
            return WITHHELD
        return _PRIVATE_IN_URL.sub("", value) if "://" in value else value

    return {key: safe(str(key), value) for key, value in values.items()}


def agent_kind(model_kind: object) -> str:
    return _KINDS.get(str(model_kind), "model")


def _title(model: Json) -> str:
    names = (model.get(key) for key in ("title", "served_as", "label", "name", "target"))
    return str(next(filter(None, names), "recording"))
