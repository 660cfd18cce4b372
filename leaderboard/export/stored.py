"""Runs as the runner stores them, read as plain JSON."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from leaderboard.errors import LeaderboardError
from leaderboard.export.public import without_keys
from leaderboard.submission.reading import Json
from leaderboard.text import digest

RESULT_FORMAT = 2
JOURNAL = "calls.jsonl"
FIRST_STEP = (
    "Run a sweep first. These need no key:\n"
    "  python -m runner +experiment=sim5nc --multirun\n"
    "  teambench run --model mock --tasks S1_hidden_spec --seeds 0"
)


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
        for line in (self.read(JOURNAL) or b"").splitlines():
            try:
                yield json.loads(line)
            except ValueError:
                continue  # A line that a crash tore. Its call was made again.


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
    latest: dict[str, StoredRun] = {}
    for run in sorted(runs, key=lambda run: (run.is_ok, run.result["finished"]), reverse=True):
        latest.setdefault(run.result["run_id"], run)
    return sorted(latest.values(), key=lambda run: run.result["finished"], reverse=True)


def editions(
    runs: Iterable[StoredRun], facts: Callable[[StoredRun], Mapping[Hashable, object]]
) -> list[list[StoredRun]]:
    """Split runs so that none stands beside one that disagrees with it on a fact."""
    found: list[tuple[dict[Hashable, object], list[StoredRun]]] = []
    for run in runs:
        own = {key: value for key, value in facts(run).items() if value is not None}
        for known, members in found:
            if all(known.get(key, value) == value for key, value in own.items()):
                known |= own
                members.append(run)
                break
        else:
            found.append((own, [run]))
    return [members for _, members in found]


def model_key(model: Json) -> str:
    """Equal for two model configs that agents cannot tell apart."""
    if model["kind"] == "replay":
        return digest([model["label"]])
    if model["kind"] != "litellm":
        return digest([model["kind"], model["name"], model["target"]])
    keys = ("name", "temperature", "max_tokens", "reasoning_effort", "send_seed", "tool_calling")
    server = model["server"] or model["base_url"]
    return digest([server, without_keys(model["params"]), *map(model.get, keys)])
