"""One run that has a result, in its folder or in MLflow's copy of that."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Self

from leaderboard.folders import files
from leaderboard.folders.files import JOURNAL, RESULT, FormatError, Json
from leaderboard.folders.format1 import Format1Calls, format_1_calls, requests_by_seat


@dataclass(frozen=True)
class RunFolder:
    result: Json
    place: str
    read: Callable[[str], bytes | None]
    """A file of the run by its name, or None where it has none."""

    @classmethod
    def open(cls, place: str, read: Callable[[str], bytes | None]) -> Self:
        if (result := files.parse_result(read(RESULT), place)) is None:
            raise FormatError(
                f"{place} has a damaged {RESULT}.\nRun its sweep's command again to mend it."
            )
        return cls(result, place, read)

    @classmethod
    def under(cls, output_dir: Path) -> list[Self]:
        """With every copy of a run. `latest_copies` chooses among them."""
        ended = (folder for folder in files.run_folders(output_dir) if (folder / RESULT).is_file())
        return [cls.open(str(folder), partial(files.read_file, folder)) for folder in ended]

    @property
    def is_ok(self) -> bool:
        return bool(self.result["status"] == "ok")

    def require(self, name: str) -> bytes:
        if (content := self.read(name)) is None:
            raise FormatError(f"{self.place} has no {name}.\nCopy or run that run again.")
        return content

    def journal(self) -> Iterator[Json]:
        lines = io.BytesIO(self.read(JOURNAL) or b"")
        for _, _, entry in files.read_journal(lines, f"{JOURNAL} in {self.place}"):
            yield entry

    @cached_property
    def format_1(self) -> Format1Calls:
        return format_1_calls(self.result, self.journal())

    @property
    def cut_replies(self) -> int:
        return int(self.result.get("metrics", {}).get("cut_replies", self.format_1.cut_replies))

    @cached_property
    def requests(self) -> dict[str, list[Json]]:
        """The settings that each seat's calls carried."""
        return requests_by_seat(self.result, self.format_1)
