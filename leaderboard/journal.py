"""A run's `calls.jsonl` as plain JSON, and which model each entry belongs to."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress

from leaderboard.submission.reading import Json


def entries_in(lines: Iterable[bytes]) -> Iterator[Json]:
    for line in lines:
        with suppress(ValueError):  # A line that a crash tore. Its call was made again.
            yield json.loads(line)


def is_format_1(stored: Json) -> bool:
    """Of a result or an entry. A journal only grows, so such entries are at its start."""
    return bool(stored.get("format_version", 1) == 1)


def seated(result: Json) -> dict[str, Json]:
    """The config of each model that works in a run. At a table, one model has every seat."""
    config = result["config"]
    if "roles" not in config:
        return {"philosopher": config["model"]}
    return {seat: config["roles"][seat] for seat in result["provenance"]["agents"]}


def seat_of(entry: Json) -> str:
    role: str = entry["position"].get("role", "philosopher")
    return "executor" if role in ("oracle", "restricted") else role


def is_live(model: Json) -> bool:
    return model["kind"] in ("litellm", "python")
