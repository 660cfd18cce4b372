"""What has passed the gate, by the content of the task, of this package and of the image."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generators.digest import digest, folder_digest


@dataclass(frozen=True)
class Entry:
    path: Path | None = None

    def read(self) -> Any:
        with suppress(OSError, ValueError):
            return self.path and json.loads(self.path.read_bytes())
        return None

    def write(self, value: object) -> None:
        if self.path:
            with suppress(OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.write_text(json.dumps(value), encoding="utf-8")


class Cache:
    def __init__(self, image: str, folder: Path | None = None) -> None:
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self._folder = folder or home / "coordbench" / "gate"
        self._context = image, folder_digest(Path(__file__).parents[1], without=["tasks"])

    def report(self, task_folder: Path, seeds: Sequence[int], static: bool) -> Entry:
        return self._entry(task_folder, seeds, folder_digest(task_folder), static)

    def trial(self, task_folder: Path, seed: int) -> Entry:
        """One seed's gradings. They are the slow part, and a new blind solve changes none."""
        return self._entry(task_folder, [seed], folder_digest(task_folder, without=["blind"]))

    def _entry(self, task_folder: Path, seeds: Sequence[int], *content: object) -> Entry:
        if not set(seeds) <= set(range(1000)):
            return Entry()  # A seed that may be held out leaves no trace on disk.
        key = digest([self._context, list(seeds), content])
        return Entry(self._folder / f"{task_folder.name}-{key[:32]}.json")
