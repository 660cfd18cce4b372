"""The run folders in an `output_dir`, by their stored identity and not by their names."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from leaderboard.folders import (
    RESULT,
    Identity,
    parse_result,
    read_file,
    read_identity,
    run_folders,
)
from runner.job import Job
from runner.resume import release
from runner.store.files import reading
from runner.store.folder import write_identity


class Index:
    """Lists the folders once. Those that other sweeps open later have their usual names."""

    def __init__(self, output_dir: Path, note: Callable[[str], None]) -> None:
        self._note = note
        self._listed: dict[str, dict[Path, Identity]] = defaultdict(dict)
        self._unmatched: dict[tuple[str, ...], list[release.ReleaseRun]] = defaultdict(list)
        self._unmarked: dict[Path, Identity] = {}
        for folder in run_folders(output_dir):
            if stored := read_identity(folder):
                self._listed[stored.identity][folder] = stored
            else:
                # A damaged folder is still its job's, if it has its usual name.
                with suppress(OSError, ValueError, LookupError, TypeError, yaml.YAMLError):
                    self._add_unmarked(folder)

    def folders(self, job: Job[Any]) -> dict[Path, Identity]:
        """Every attempt at the job, and every copy of one."""
        self._match_release_runs(job)
        listed = self._listed.get(job.uncapped_identity, {}) | self._listed.get(job.identity, {})
        now = {f: read_identity(f) or (was if f.is_dir() else None) for f, was in listed.items()}
        return {f: stored for f, stored in now.items() if stored and _is_of(job, stored)}

    def is_taken(self, folder: Path, job: Job[Any], number: int) -> bool:
        """Whether the folder holds another run than that attempt at the job."""
        stored = read_identity(folder) or self._unmarked.get(folder)
        return stored is not None and not (_is_of(job, stored) and stored.attempt == number)

    def _add_unmarked(self, folder: Path) -> None:
        with reading():
            result = parse_result(read_file(folder, RESULT), folder / RESULT)
        if run := release.open_run(folder, result):
            self._unmatched[run.place].append(run)
            self._unmarked[folder] = Identity(run.identity, run.attempt)
        elif result:
            stored = Identity(result["identity"], result["attempt"])
            self._listed[stored.identity][folder] = self._unmarked[folder] = stored

    def _match_release_runs(self, job: Job[Any]) -> None:
        """The first job that finds a run of the release gives it what it did not record."""
        runs = self._unmatched.get(release.place_of(job))
        if not (runs and release.could_have_run(job)):
            return
        for run in [run for run in runs if run.belongs_to(job)]:
            runs.remove(run)
            stored = Identity(job.uncapped_identity, run.attempt, predates_cap=True)
            self._listed[stored.identity][run.folder] = self._unmarked[run.folder] = stored
            for guess in release.guesses(run, job):
                self._note(guess)
            if not (job.config.dry_run or read_identity(run.folder)):
                with suppress(OSError):  # An archive may be read only.
                    write_identity(run.folder, stored)


def _is_of(job: Job[Any], stored: Identity) -> bool:
    if stored.predates_cap and release.could_have_run(job):
        return stored.identity == job.uncapped_identity
    return stored.identity == job.identity
