"""Whether a submission holds together: its format, its schema, its runs and its aggregates."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import fastjsonschema

from generators.digest import digest
from leaderboard.benchmarks import benchmark_named
from leaderboard.entries import Entry
from leaderboard.errors import LeaderboardError
from leaderboard.flags import FLAGS
from leaderboard.reading import Json, normalised
from leaderboard.submission.faults import FaultError, require_equal
from leaderboard.text import one_line, shown

FORMAT_VERSION = 2
SCHEMA = Path(__file__).with_name("schema.json")
_WHAT_RAN = ("task", "condition", "setting", "seed", "repeat", "attempt", "started")


def check(document: Json, source: object) -> Entry:
    """The entry of a submission in which nothing contradicts anything else."""
    version = document.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise LeaderboardError(
            f"{source}: format_version is {version}, and this release reads up to "
            f"{FORMAT_VERSION}.\nUpgrade coordbench."
        )
    if "team_id" in document:
        raise LeaderboardError(
            f"{source} is in the original's format, which holds no work to regrade.\n"
            "Export it again without --format original."
        )
    try:
        entry = _entry(document)
        found = _aggregates(entry, document)
        require_equal(document["aggregates"], found, "aggregates", "the runs give")
    except FaultError as fault:
        raise LeaderboardError(
            f"{source}: {fault}.\nExport it again, and do not edit it."
        ) from None
    return entry


def seal(draft: Json) -> tuple[Json, Entry]:
    """A draft with its aggregates, exactly as a reader of its file will see it."""
    document = normalised({"aggregates": {}} | draft)
    try:
        entry = _entry(document)
    except FaultError as fault:
        title = one_line(draft["agent"]["title"])
        raise LeaderboardError(
            f"the stored runs of {title} do not hold together: {fault}.\n"
            "Correct a metric's declaration, or delete a result.json that was edited, and run "
            "its sweep's command again."
        ) from None
    document["aggregates"] = normalised(_aggregates(entry, document))
    entry.digest = digest(document)
    head = ("format_version", "benchmark", "agent")
    return {key: document[key] for key in head} | document, entry


def _entry(document: Json) -> Entry:
    _check_schema(document)
    _check_each_run_is_there_once(document["runs"])
    entry: Entry = benchmark_named(document["benchmark"]).entry(document, digest(document))
    entry.flags = _flags(document["runs"])
    return entry


def _flags(runs: list[Json]) -> tuple[str, ...]:
    for index, run in enumerate(runs):
        if ("flags" in run) != ("flags" in runs[0]):
            raise FaultError(f"runs[{index}] and runs[0] are pooled, and only one is flagged")
    found = {flag for run in runs for flag in run.get("flags", ())}
    return tuple(flag for flag in FLAGS if flag in found)


def _aggregates(entry: Entry, document: Json) -> Json:
    return benchmark_named(entry.benchmark).aggregates(entry, document["format_version"])


@cache
def _validator() -> Callable[[Json], Any]:
    # Compiled, since a site validates a hundred thousand runs.
    validator: Callable[[Json], Any] = fastjsonschema.compile(json.loads(SCHEMA.read_bytes()))
    return validator


def _check_schema(document: Json) -> None:
    try:
        _validator()(document)
    except fastjsonschema.JsonSchemaValueException as error:
        message = error.message.removeprefix("data.").replace("data must", "the top level must", 1)
        value = "" if isinstance(error.value, dict | list) else f", not {shown(error.value)}"
        raise FaultError(one_line(message)[:300] + value) from None


def _check_each_run_is_there_once(runs: list[Json]) -> None:
    seen: dict[str, int] = {}
    for index, run in enumerate(runs):
        for key in run["id"], json.dumps([run.get(name) for name in _WHAT_RAN], sort_keys=True):
            if seen.setdefault(key, index) != index:
                raise FaultError(f"runs[{index}] is a duplicate of runs[{seen[key]}]")
