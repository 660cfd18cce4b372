"""What tells a job from the others of its sweep: its name, and its swept values as typed."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from generators.digest import digest
from runner.config.overrides import REMOVE
from runner.config.values import Values
from runner.errors import JobError
from runner.job import Job
from runner.models.usage import without_advice
from runner.planning.plan import Plan, may_hold_a_secret
from runner.store.result import Result
from runner.summary import as_typed

_LONGEST_VALUE = 200
_RESOLVED = ("task", "seed")
"""A list of seeds or a stored run may set these, so they are taken from the config."""


class Label(NamedTuple):
    id: str
    name: str
    values: Values
    """Of every swept key."""
    telling: Values
    """Those of them that the name has beyond the job's title."""
    choices: dict[str, str]
    """The group options that it runs with."""

    def notes(self, job: Job[Any], result: Result) -> list[str]:
        """A run's notes as this sweep prints them."""
        title = re.compile(f"^{re.escape(job.title)}(?=[ :])")
        return [title.sub(lambda _: self.name, without_advice(note)) for note in result.notes]


class Labels:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._storable: dict[tuple[str, str], Any] = {}
        self._hidden: dict[str, int] = defaultdict(int)
        self._telling: dict[str, dict[Hashable, list[str]]] = {}

    @cached_property
    def keys(self) -> list[str]:
        first = self._point(self._plan.jobs[0])
        varying: dict[str, None] = {}
        for job in self._plan.jobs:
            point = self._point(job)
            varying |= {k: None for k in first | point if point.get(k) != first.get(k)}
        return [key for key in first | varying if key in varying and key != "seeds"]

    def planned(self, job: Job[Any]) -> Label:
        """Before the job's folder is known, which may be slow to work out."""
        keys = self._of_any_trial if self._plan.is_search else self._by_title[job.title].keys
        return self._label(job, keys)

    def located(self, job: Job[Any]) -> Label:
        """The name of a run that several settings share has none of them."""
        if self._plan.is_search or not (group := self._by_title[job.title]).keys:
            return self.planned(job)
        if (title := job.title) not in self._telling:
            runs = defaultdict(list)
            for other in group.jobs:
                runs[run_of(other)].append(other)
            shared = {run: self._differing(jobs, group.keys) for run, jobs in runs.items()}
            self._telling[title] = {run: keys for run, keys in shared.items() if keys}
        idle = self._telling[title].get(run_of(job), [])
        return self._label(job, [key for key in group.keys if key not in idle])

    def _label(self, job: Job[Any], keys: Sequence[str]) -> Label:
        point = self._point(job)
        values = {key: self._stored(key, point[key]) for key in self.keys if key in point}
        telling = {key: values[key] for key in keys if key in values}
        name = " ".join([job.title, *as_typed(telling)])
        return Label(digest(values)[:16], name, values, telling, self._plan.options_of(job))

    @cached_property
    def _by_title(self) -> dict[str, "_Group"]:
        alike = defaultdict(list)
        for job in self._plan.jobs:
            alike[job.title].append(job)
        for job in self._plan.jobs:  # Hidden values are numbered in the order of the plan.
            for key, value in self._point(job).items():
                if key in self.keys:
                    self._stored(key, value)
        return {t: _Group(jobs, self._differing(jobs, self.keys)) for t, jobs in alike.items()}

    @cached_property
    def _of_any_trial(self) -> list[str]:
        return [key for key in self.keys if any(key in g.keys for g in self._by_title.values())]

    def _differing(self, jobs: Sequence[Job[Any]], keys: Iterable[str]) -> list[str]:
        if len(jobs) == 1:
            return []
        first, *others = map(self._point, jobs)
        return [key for key in keys if any(point.get(key) != first.get(key) for point in others)]

    def _point(self, job: Job[Any]) -> Values:
        return {**self._plan.point_of[job], **{key: getattr(job.config, key) for key in _RESOLVED}}

    def _stored(self, key: str, value: Any) -> Any:
        if (known := (key, repr(value))) not in self._storable:
            self._storable[known] = self._safe(key, value)
        return self._storable[known]

    def _safe(self, key: str, value: Any) -> Any:
        """The run's config has the whole of a long text."""
        if value is REMOVE or value is None:
            return None
        text = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
        if may_hold_a_secret(key, value):
            self._hidden[key] += 1
            return f"hidden-{self._hidden[key]}"
        if len(text) > _LONGEST_VALUE:
            return f"{text[:_LONGEST_VALUE]}…{digest(text)[:6]}"
        return str(value) if isinstance(value, float) and not math.isfinite(value) else value


class _Group(NamedTuple):
    """Jobs with one title, and the keys in which they differ."""

    jobs: list[Job[Any]]
    keys: list[str]


def run_of(job: Job[Any]) -> tuple[Hashable, str]:
    """Equal for jobs that ask for the same run."""
    try:
        return job.first_folder, job.variant
    except JobError:  # It has no folder, and says why when its turn comes.
        return job, ""
