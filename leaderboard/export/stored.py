"""Runs as the runner stores them, read as plain JSON."""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from leaderboard.errors import LeaderboardError
from leaderboard.export.public import public_run
from leaderboard.export.sent import as_sent
from leaderboard.flags import flags_of, is_scored
from leaderboard.journal import entries_in, is_format_1, is_live, seat_of, seated
from leaderboard.submission.reading import Json

RESULT_FORMAT = 2
JOURNAL = "calls.jsonl"
FIRST_STEP = (
    "Run a sweep first. These need no key:\n"
    "  python -m runner +experiment=sim5nc --multirun\n"
    "  teambench run --model mock --tasks S1_hidden_spec --seeds 0"
)


class Early(NamedTuple):
    """What the format 1 entries of a journal show, and its result does not."""

    exists: bool
    is_whole: bool
    """The journal has no later entry."""
    flags: list[str]
    cut_replies: int
    requests: dict[str, list[Json]]


@dataclass(frozen=True)
class StoredRun:
    result: Json
    place: str
    read: Callable[[str], bytes | None]
    """A file of the run by its name, or None where it has none."""

    @property
    def is_ok(self) -> bool:
        return bool(self.result["status"] == "ok")

    def require(self, name: str) -> bytes:
        if (content := self.read(name)) is None:
            raise LeaderboardError(f"{self.place} has no {name}.\nCopy or run that run again.")
        return content

    def journal(self) -> Iterator[Json]:
        yield from entries_in(io.BytesIO(self.read(JOURNAL) or b""))

    @cached_property
    def early(self) -> Early:
        result, entries, is_whole = self.result, [], True
        if not (self.is_ok and any(map(is_live, seated(result).values()))):
            return Early(is_format_1(result), is_format_1(result), [], 0, {})
        for entry in self.journal():
            if not (is_whole := is_format_1(entry)):
                break
            entries += [entry] if is_scored(entry, result) else []
        requests: dict[str, list[Json]] = {}
        for entry in entries:
            if entry.get("sent") is not None and "role" in entry["position"]:
                requests.setdefault(seat_of(entry), []).append(entry["sent"])
        cut = sum(entry.get("finish_reason") == "length" for entry in entries)
        exists = bool(entries) or is_format_1(result)
        return Early(exists, exists and is_whole, flags_of(result, entries), cut, requests)

    @cached_property
    def requests(self) -> dict[str, list[Json]]:
        """The settings that each seat's calls carried. Format 1 has one list for a whole team."""
        provenance, models = self.result["provenance"], list(seated(self.result).items())
        by_seat: dict[str, list[Json]] = provenance.get("sent_by_seat") or self.early.requests
        if by_seat or any(model != models[0][1] for _, model in models):
            return by_seat
        return {seat: provenance.get("sent", []) for seat, _ in models}

    @cached_property
    def settings_sent(self) -> dict[str, Json]:
        """Of the seats that are known to have sent any."""
        return {
            seat: as_sent(model, self.requests[seat])
            for seat, model in seated(self.result).items()
            if model["kind"] == "litellm" and self.requests.get(seat)
        }

    def public(self) -> Json:
        cut = self.result.get("metrics", {}).get("cut_replies", self.early.cut_replies)
        return public_run(self.result, self.early.flags, cut)


def open_run(place: str, read: Callable[[str], bytes | None]) -> StoredRun:
    try:
        result = json.loads(read("result.json") or b"")
        version = int(result["format_version"])
    except (ValueError, KeyError, TypeError):
        raise LeaderboardError(
            f"{place} has a damaged result.json.\nRun its sweep's command again to mend it."
        ) from None
    if version > RESULT_FORMAT:
        raise LeaderboardError(
            f"{place} has format {version}, and this release reads up to {RESULT_FORMAT}.\n"
            "Upgrade coordbench."
        )
    return StoredRun(result, place, read)


def read_file(folder: Path, name: str) -> bytes | None:
    path = folder / name
    return path.read_bytes() if path.is_file() else None


def runs_in(output_dir: Path) -> list[StoredRun]:
    """A run's folder is never entered: agents write there."""
    runs, folders = [], [output_dir]
    while folders:
        folder = folders.pop()
        if (folder / "config.yaml").is_file() and (folder / JOURNAL).is_file():
            if (folder / "result.json").is_file():
                runs.append(open_run(str(folder), partial(read_file, folder)))
        else:
            inner = (item for item in folder.iterdir() if not item.name.startswith("."))
            folders += [item for item in inner if item.is_dir() and not item.is_symlink()]
    return runs


def each_once(runs: Iterable[StoredRun]) -> list[StoredRun]:
    """Newest first. A run that was copied, resumed or regraded counts in its latest state."""

    def written(run: StoredRun) -> tuple[str, int]:
        return run.result["finished"], run.result["format_version"]

    latest: dict[str, StoredRun] = {}
    for run in sorted(runs, key=lambda run: (run.is_ok, written(run)), reverse=True):
        latest.setdefault(run.result["run_id"], run)
    return sorted(latest.values(), key=written, reverse=True)
