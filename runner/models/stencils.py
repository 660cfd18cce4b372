"""Making the request that LiteLLM would make, from one that it has made."""

import json
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from runner.models.base import Message, Request

Body = Mapping[str, Any]
_Path = tuple[str | int, ...]

# What LiteLLM does with any other key, such as a model's reasoning, may depend on its place.
_PLAIN_KEYS = {"role", "content", "name", "tool_calls", "tool_call_id"}
_PLAIN_KEYS |= {"annotations", "provider_specific_fields"}


@dataclass(frozen=True)
class Wire:
    """A request as it is sent."""

    url: str
    headers: Mapping[str, str]
    body: Body


class Stencils:
    """Learns from LiteLLM's requests. It fills in only a request of a kind that it has seen."""

    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[Wire, list[_Path], _Question | _Conversation]] = {}
        self._given_up: set[Hashable] = set()

    def learn(self, request: Request, settings: Body, wire: Wire) -> bool:
        """Whether this request could now be made again without LiteLLM."""
        if (kind := _kind(request, settings)) in self._given_up:
            return False
        if kind not in self._known:
            seeds = [path for path in _paths(wire.body, request.seed) if path[-1] == "seed"]
            form = _Question() if request.conversation is None else _Conversation()
            self._known[kind] = wire, seeds, form
        is_of_its_form = self._known[kind][2].learn(request, wire.body)
        if is_of_its_form and (ours := self.fill(request, settings)) in (wire, None):
            return ours is not None
        del self._known[kind]
        self._given_up.add(kind)
        return False

    def fill(self, request: Request, settings: Body) -> Wire | None:
        if (known := self._known.get(_kind(request, settings))) is None:
            return None
        wire, seeds, form = known
        if (contents := form.contents(request)) is None:
            return None
        body = wire.body
        for path, value in (contents | dict.fromkeys(seeds, request.seed)).items():
            body = _with(body, path, value)
        return Wire(wire.url, wire.headers, body)


@dataclass
class _Question:
    """A question in any protocol: each message's text stands at one place in the body."""

    places: list[_Path] = field(default_factory=list)

    def learn(self, request: Request, body: Body) -> bool:
        found = [list(_paths(body, message.get("content"))) for message in request.messages]
        self.places = [paths[0] for paths in found if len(paths) == 1]
        return len(self.places) == len(found)

    def contents(self, request: Request) -> dict[_Path, Any] | None:
        return {path: m["content"] for path, m in zip(self.places, request.messages, strict=True)}


@dataclass
class _Conversation:
    """A conversation in OpenAI's protocol: messages are passed on, less some of their keys."""

    kept: dict[Hashable, list[str]] = field(default_factory=dict)

    def learn(self, request: Request, body: Body) -> bool:
        if len(messages := body.get("messages", [])) != len(request.messages):
            return False
        for ours, sent in zip(request.messages, messages, strict=True):
            if ours.keys() <= _PLAIN_KEYS:
                if not sent.items() <= ours.items():
                    return False
                self.kept.setdefault(_shape(ours), list(sent))
        return True

    def contents(self, request: Request) -> dict[_Path, Any] | None:
        try:
            messages = [{key: m[key] for key in self.kept[_shape(m)]} for m in request.messages]
        except KeyError:
            return None
        return {("messages",): messages}


def _kind(request: Request, settings: Body) -> Hashable:
    """All but the seed and the texts. A question's form is part of it, and a dialogue's grows."""
    fixed = json.dumps([request.tools, {**settings, "seed": "seed" in settings}], default=str)
    return fixed, request.conversation is None and tuple(map(_shape, request.messages))


def _shape(message: Message) -> Hashable:
    return message.get("role"), _outline(message)


def _outline(value: Any) -> Hashable:
    """LiteLLM treats values differently by their type, and texts by being blank or padded."""
    if isinstance(value, str):
        return not value or value.isspace(), value[:1].isspace() or value[-1:].isspace()
    if isinstance(value, dict):
        return tuple((key, _outline(inner)) for key, inner in value.items())
    return frozenset(map(_outline, value)) if isinstance(value, list) else type(value).__name__


def _paths(value: Any, wanted: object, path: _Path = ()) -> Iterator[_Path]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths(inner, wanted, (*path, key))
    elif value == wanted:
        yield path


def _with(value: Any, path: _Path, new: Any) -> Any:
    """A copy, with `new` at the end of the path."""
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = _with(value[path[0]], path[1:], new)
    return copy
