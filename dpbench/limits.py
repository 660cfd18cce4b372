"""The largest run that may be started or replayed. Stored results of any size still open."""

import gzip
from functools import lru_cache
from io import BufferedIOBase
from pathlib import Path
from typing import NoReturn

from dpbench.rules import Rules

MOST = {
    "philosophers": 1_000,
    "episodes": 100_000,
    "max_timesteps": 100_000,
    "max_rounds": 100_000,
    "memory_window": 100_000,
    "communication_rounds": 100,
}
MOST_DECISIONS = 100_000_000

MOST_RECORDED_MB = 400
MOST_RECORDED_LINES = 2_000_000
MOST_JSON_MB = 16
"""For what is parsed in one piece: a trace, or a line of a log."""
MOST_JSON_PARTS = 500_000
MB = 1_000_000


def require_playable(rules: Rules, episodes: int) -> None:
    """Raise ValueError for a run that is beyond a limit."""
    for name, most in MOST.items():
        value = episodes if name == "episodes" else getattr(rules, name)
        if value is not None and value > most:
            raise ValueError(f"{name}={value} is over the limit of {most:,}. Lower it")
    turns = rules.rounds_allowed * rules.philosophers * rules.communication_rounds
    if (decisions := int(episodes) * int(turns)) > MOST_DECISIONS:
        raise ValueError(
            f"the run allows {decisions:,} decisions, which is over the limit of "
            f"{MOST_DECISIONS:,}. Lower episodes, max_timesteps or philosophers"
        )


def open_unpacked(path: Path) -> BufferedIOBase:
    with path.open("rb") as file:
        is_packed = file.read(2) == b"\x1f\x8b"
    return gzip.open(path) if is_packed else path.open("rb")


def require_small_recording(path: Path) -> None:
    """Raise ValueError beyond a limit. The unpacked bytes are counted, and not kept."""
    status = path.stat()
    _measure(path.absolute(), status.st_size, status.st_mtime_ns)


def require_small_json(data: bytes, path: Path) -> None:
    """Parsed, an empty list takes forty times its two bytes."""
    if len(data) > MOST_JSON_MB * MB:
        _refuse(path, f"{MOST_JSON_MB} MB for a trace, or for a line of a log")
    if data.count(b"[") + data.count(b"{") > MOST_JSON_PARTS:
        _refuse(path, f"{MOST_JSON_PARTS:,} lists and objects in one piece of JSON")


@lru_cache(maxsize=32)
def _measure(path: Path, *_version: int) -> None:
    size = lines = 0
    last_line = b""
    with open_unpacked(path) as file:
        while chunk := file.read(MB):
            size += len(chunk)
            end = b"\n" if b"\n" in chunk else b"\r"
            if (last_end := chunk.rfind(end)) < 0:
                require_small_json(last_line := last_line + chunk, path)
            else:
                last_line = chunk[last_end + 1 :]
                lines += chunk.count(end)
            if size > MOST_RECORDED_MB * MB:
                _refuse(path, f"{MOST_RECORDED_MB} MB, unpacked")
            if lines > MOST_RECORDED_LINES:
                _refuse(path, f"{MOST_RECORDED_LINES:,} lines")


def _refuse(path: Path, limit: str) -> NoReturn:
    raise ValueError(f"{path} is over the limit of {limit}. Replay a shorter run")
