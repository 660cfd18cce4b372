"""`calls.jsonl`: each reply and tool result, on disk before it is used."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from leaderboard.folders import RUN_FORMAT, read_journal
from runner.store.files import reading

Position = Mapping[str, int | str]
"""Where in a run a call is made. Many prompts are equal, so a prompt cannot tell."""
Entry = dict[str, Any]


def read_entries(path: Path, containing: bytes = b"") -> Iterator[Entry]:
    """The whole entries whose line holds these bytes. It is safe to read beside a live run."""
    for _, _, entry in _scan(path, containing):
        yield entry


class Journal:
    """Appends entries and finds them by position. Only their offsets stay in memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._index: dict[frozenset[Any], tuple[int, int]] = {}
        self._size = 0
        for offset, length, entry in _scan(path):
            self._index[frozenset(entry["position"].items())] = offset, length
            self._size = offset + length
        self._file = path.open("a+b", buffering=0)
        self._file.truncate(self._size)  # Cuts off a line that a crash tore.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._file:
            os.fsync(self._file.fileno())

    def __len__(self) -> int:
        return len(self._index)

    def get(self, position: Position) -> Entry | None:
        if (found := self._index.get(frozenset(position.items()))) is None:
            return None
        offset, length = found
        self._file.seek(offset)
        entry: Entry = json.loads(self._file.read(length))
        return entry

    def add(self, position: Position, content: Mapping[str, Any]) -> None:
        entry = {"format_version": RUN_FORMAT, "position": dict(position), **content}
        line = (json.dumps(entry) + "\n").encode()
        offset = self._size
        self.add_lines(line)
        self._index[frozenset(position.items())] = offset, len(line)

    def add_lines(self, lines: bytes) -> None:
        """Append ready-made entries that this run will not look up again."""
        rest = memoryview(lines)
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError:
            self._file.truncate(self._size)  # A later entry must not follow half of this one.
            raise
        self._size += len(lines)

    def clear(self) -> None:
        """Start again. Only for agents that cost nothing and always decide alike."""
        self._file.truncate(0)
        self._index.clear()
        self._size = 0


def _scan(path: Path, containing: bytes = b"") -> Iterator[tuple[int, int, Entry]]:
    with suppress(FileNotFoundError), reading(), path.open("rb") as lines:
        yield from read_journal(lines, path, containing)
