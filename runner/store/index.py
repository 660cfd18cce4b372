"""The run folders in an `output_dir`, by their stored identity and not by their names."""

import json
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from runner.job import Job
from runner.store import release
from runner.store.folder import Owner, read_owner, write_owner
from runner.store.result import RESULT, run_folders


class Index:
    """Lists the folders once. Those that other sweeps open later have their usual names."""

    def __init__(self, output_dir: Path, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._owned: dict[str, dict[Path, Owner]] = defaultdict(dict)
        self._untied: dict[tuple[str, ...], list[release.ReleaseRun]] = defaultdict(list)
        self._unmarked: dict[Path, Owner] = {}
        for folder in run_folders(output_dir):
            if owner := read_owner(folder):
                self._owned[owner.identity][folder] = owner
            else:
                # A damaged folder is still its job's, if it has its usual name.
                with suppress(OSError, ValueError, LookupError, TypeError, yaml.YAMLError):
                    self._add_unmarked(folder)

    def folders(self, job: Job[Any]) -> dict[Path, Owner]:
        """Every attempt at the job, and every copy of one."""
        self._tie(job)
        listed = self._owned.get(job.uncapped_identity, {}) | self._owned.get(job.identity, {})
        now = {folder: read_owner(folder) or owner for folder, owner in listed.items()}
        return {f: owner for f, owner in now.items() if _is_of(job, owner) and f.is_dir()}

    def is_taken(self, folder: Path, job: Job[Any], number: int) -> bool:
        """Whether the folder holds another run than that attempt at the job."""
        owner = read_owner(folder) or self._unmarked.get(folder)
        return owner is not None and not (_is_of(job, owner) and owner.attempt == number)

    def _add_unmarked(self, folder: Path) -> None:
        try:
            result = json.loads((folder / RESULT).read_bytes())
        except (FileNotFoundError, ValueError):
            result = None
        if run := release.open_run(folder, result):
            self._untied[run.place].append(run)
            self._unmarked[folder] = Owner(run.identity, run.attempt)
        elif result:
            owner = Owner(str(result["identity"]), int(result["attempt"]))
            self._owned[owner.identity][folder] = self._unmarked[folder] = owner

    def _tie(self, job: Job[Any]) -> None:
        """The first job that finds a run of the release gives it what it did not record."""
        runs = self._untied.get(release.place_of(job))
        if not (runs and release.could_have_run(job)):
            return
        for run in [run for run in runs if run.belongs_to(job)]:
            runs.remove(run)
            owner = Owner(job.uncapped_identity, run.attempt, predates_cap=True)
            self._owned[owner.identity][run.folder] = self._unmarked[run.folder] = owner
            for guess in release.guesses(run, job):
                self._tell(guess)
            if not (job.config.dry_run or read_owner(run.folder)):
                with suppress(OSError):  # An archive may be read only.
                    write_owner(run.folder, owner)


def _is_of(job: Job[Any], owner: Owner) -> bool:
    if owner.predates_cap and release.could_have_run(job):
        return owner.identity == job.uncapped_identity
    return owner.identity == job.identity
