"""The messages of a run. Only the runner writes them, so none can be forged or erased."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from leaderboard.folders import FORMAT_VERSION

_COPIED_WORDS = 8


@dataclass(frozen=True)
class Message:
    phase: int
    role: str
    """The sender."""
    to: str
    content: str


def write_dialogue(messages: Sequence[Message], folder: Path) -> None:
    lines = ({"format_version": FORMAT_VERSION, **asdict(message)} for message in messages)
    folder.mkdir(exist_ok=True)
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    (folder / "dialogue.jsonl").write_text(text, encoding="utf-8")


def copied_share(spec: str, messages: Sequence[Message]) -> float:
    """The share of the spec's words that lie in a run of eight which some message repeats."""
    words = _words(spec)
    size = min(_COPIED_WORDS, len(words))
    sent = set(_runs(_words(" ".join(message.content for message in messages)), size))
    starts = (start for start, run in enumerate(_runs(words, size)) if run in sent)
    copied = {index for start in starts for index in range(start, start + size)}
    return len(copied) / max(1, len(words))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _runs(words: list[str], size: int) -> list[tuple[str, ...]]:
    return [tuple(words[start : start + size]) for start in range(len(words) - size + 1)]
