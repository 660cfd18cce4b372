"""Which attempt each job of a sweep works on, and in which folder."""

import itertools
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from generators.digest import digest
from leaderboard.folders import FORMAT_VERSION, JOURNAL, Identity, read_identity
from runner.console import make_console, say
from runner.errors import JobError
from runner.job import Job
from runner.resume.index import Index
from runner.store.files import write_json
from runner.store.folder import Attempt
from runner.store.result import read_result

_FRESH = ".fresh"


class Attempts:
    def __init__(self, jobs: Sequence[Job[Any]]) -> None:
        self._jobs = jobs
        self._indexes: dict[Path, Index] = {}
        self._noted: set[str] = set()

    @classmethod
    def of(cls, jobs: Sequence[Job[Any]]) -> "Attempts":
        """One for a sweep: the first call has all of its jobs, and a later one any of them."""
        attempts: Attempts = jobs[0].attempts or cls(jobs)
        for job in jobs:
            job.attempts = attempts
        return attempts

    def current(self, job: Job[Any]) -> Attempt:
        """The latest attempt, or a new one where that cannot go on or `fresh` asks for it."""
        first = self._first_number(job)
        latest = next(self._stored(job), None)
        if latest and latest.number >= first and not _is_given_up(latest, job.config.fresh):
            return latest
        number = latest.number + 1 if latest else 1
        return Attempt(number, self._usual_folder(job, number), None)

    def paid_for(self, job: Job[Any]) -> list[Path]:
        """The folders that count against the budget: the current attempt, and those it replaces."""
        current = self.current(job)
        earlier = (each for each in self._stored(job) if each.number < current.number)
        replaced = itertools.takewhile(lambda each: _is_given_up(each, fresh=True), earlier)
        return [current.folder, *(each.folder for each in replaced)]

    def _stored(self, job: Job[Any]) -> Iterator[Attempt]:
        """The job's attempts, latest first."""
        copies: dict[int, dict[Path, Identity]] = defaultdict(dict)
        for folder, stored in self._index(job).folders(job).items():
            # A link, such as `latest`, may sort first, and the sandbox reads through none.
            copies[stored.attempt][folder.resolve() if folder.is_symlink() else folder] = stored
        for number in itertools.count(max(copies, default=0) + 1):  # Opened since the listing.
            if not (folder := self._usual_folder(job, number)).exists():
                break
            copies[number][folder] = read_identity(folder) or Identity(job.identity, number)
        for number in sorted(copies, reverse=True):
            found = [
                Attempt(number, folder, read_result(folder), stored.predates_cap)
                for folder, stored in sorted(copies[number].items())
            ]
            yield found[0] if len(found) == 1 else max(found, key=lambda one: _preference(one, job))

    def _usual_folder(self, job: Job[Any], number: int) -> Path:
        first = job.first_folder
        name = first.name if number == 1 else f"{first.name}.attempt{number}"
        names = itertools.chain([name], (f"{name}.{other}" for other in itertools.count(2)))
        is_taken = self._index(job).is_taken
        return next(f for f in map(first.with_name, names) if not is_taken(f, job, number))

    def _index(self, job: Job[Any]) -> Index:
        if job.output_dir not in self._indexes:
            self._indexes[job.output_dir] = Index(job.output_dir, self._note_once)
        return self._indexes[job.output_dir]

    def _note_once(self, note: str) -> None:
        if note not in self._noted:
            self._noted.add(note)
            say(make_console(stderr=True), f"note: {note}", "yellow")

    def _first_number(self, job: Job[Any]) -> int:
        """The job's earlier attempts are no part of this sweep."""
        return self._fresh[job.output_dir].get(job.identity, 1) if job.config.fresh else 1

    @cached_property
    def _fresh(self) -> dict[Path, dict[str, int]]:
        """The attempts that a `fresh` sweep opens. It keeps to them until all have finished."""
        latest: dict[Job[Any], Attempt | None] = {}
        for job in self._jobs:
            with suppress(JobError):  # It has no identity, and says why when its turn comes.
                latest[job] = next(self._stored(job), None)
        name = digest(sorted({(job.identity, job.variant) for job in latest}))[:16]
        paths = {job.output_dir: job.output_dir / _FRESH / f"{name}.json" for job in self._jobs}
        begun = {output_dir: _read_numbers(path) for output_dir, path in paths.items()}
        firsts = {job: begun[job.output_dir].get(job.identity, 0) for job in latest}
        is_over = all(_is_done(job, latest[job], first) for job, first in firsts.items())
        numbers: dict[Path, dict[str, int]] = {output_dir: {} for output_dir in paths}
        for job, last in latest.items():
            number = last.number + 1 if last else 1
            if firsts[job] and not is_over:
                number = min(firsts[job], number)  # Its folders may have been deleted.
            elif last and not (last.is_finished or _is_given_up(last, fresh=True)):
                number = last.number
            numbers[job.output_dir][job.identity] = number
        if numbers != begun and not self._jobs[0].config.dry_run:
            for output_dir, path in paths.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                write_json(path, {"format_version": FORMAT_VERSION, "first": numbers[output_dir]})
        return numbers


def _is_done(job: Job[Any], latest: Attempt | None, first: int) -> bool:
    """A run is not done while a variant of its job has yet to extend it."""
    if not (latest and latest.is_finished and latest.number >= first):
        return False
    return not job.variant or job.answer_in(latest) is not None


def _is_given_up(attempt: Attempt, fresh: bool) -> bool:
    """A turn that was played on a cut prompt stays in the journal, and spoils every resumption."""
    cause = attempt.result.cause if attempt.result else None
    return cause == "prompt_cut" or (cause == "model_changed" and fresh)


def _preference(copy: Attempt, job: Job[Any]) -> tuple[bool, bool, int, bool]:
    """Of the copies of an attempt, take one that answers the job, else the furthest."""
    answers = job.answer_in(copy) is not None
    is_in_place = copy.folder.parent == job.first_folder.parent
    journal = copy.folder / JOURNAL
    size = journal.stat().st_size if journal.exists() else 0
    return answers, answers and is_in_place, size, is_in_place


def _read_numbers(path: Path) -> dict[str, int]:
    try:
        return {key: int(n) for key, n in json.loads(path.read_bytes())["first"].items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return {}
