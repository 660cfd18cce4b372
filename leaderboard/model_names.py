"""Whether the model that a reply names is the one that was asked for."""

import functools
import re
from typing import NamedTuple

_FAMILIES = {
    "openai": r"gpt-(?!oss)|chatgpt-|o\d",
    "anthropic": "claude-",
    "gemini": "gemini-",
    "vertex_ai": "gemini-|claude-",
    "xai": "grok-",
    "deepseek": "deepseek-",
    "openrouter": "(?!openrouter/|@)[^/]+/",
}
_DATE = re.compile(
    r"[-@](20\d\d-?\d\d-?\d\d|\d\d-20\d\d|[01]\d-[0-3]\d|\d{4}|\d{6}|00\d)(?=-|$)",
)
_SIZE = re.compile(r"a?\d+(\.\d+)?[be]")
_CHANNELS = {"latest", "preview", "beta", "exp", "experimental", "instruct", "it", "chat"}
_OTHER_MODEL = {
    *("mini", "nano", "lite", "small", "air", "fast", "flash", "turbo"),
    *("pro", "plus", "max", "large", "non", "code", "coder", "codex"),
}
# Names that their provider documents as standing for its newest model.
_ROLLING = {"chatgpt-4o-latest", "deepseek-chat", "deepseek-reasoner"}


class _Name(NamedTuple):
    words: frozenset[str]
    version: tuple[str, ...]
    sizes: frozenset[str]
    date: str | None


def is_own_name(name: str) -> bool:
    """Whether `provider/model` is a provider's name. One's own server may answer with any."""
    provider, _, model = name.partition("/")
    return provider in _FAMILIES and bool(re.match(_FAMILIES[provider], model))


@functools.lru_cache(maxsize=256)
def same_model(asked: str, answered: str) -> bool:
    """A snapshot is the model that it dates, and an alias is what it stands for."""
    if _bare(asked) in _ROLLING:
        return True
    one, other = _parse(asked), _parse(answered)
    is_alias = not one.version
    return (
        one.words <= other.words
        and not (other.words - one.words) & _OTHER_MODEL
        and (is_alias or one.version == other.version)
        and (not one.sizes or not other.sizes or bool(one.sizes & other.sizes))
        and (not one.date or not other.date or one.date[-4:] == other.date[-4:])
    )


def _bare(name: str) -> str:
    """OpenRouter adds routes such as `:free`, where Ollama's tag is the model's size."""
    last = name.lower().rpartition("/")[2]
    return re.sub(r":(free|nitro|floor|online|exacto|extended|thinking)$", "", last)


def _parse(name: str) -> _Name:
    bare = _bare(name)
    date = _DATE.search(bare)
    parts = re.split(r"[-_: ]", _DATE.sub("", bare))
    sizes = frozenset(filter(_SIZE.fullmatch, parts))
    rest = " ".join(part for part in parts if part not in sizes | _CHANNELS)
    version = re.findall(r"\d+", rest)
    words = frozenset(re.findall("[a-z]+", rest)) - {"v"}
    return _Name(
        words,
        tuple(version[:-1] if version[1:] == ["0"] else version),
        sizes,
        date[1].replace("-", "") if date else None,
    )
