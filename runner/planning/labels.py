"""What tells a job from the others of its sweep: its name, and its swept values as typed."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, cached_property, lru_cache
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
    """The first call waits for one pass over the jobs. The rest is worked out when it is needed."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._storable: dict[tuple[str, str], Any] = {}
        self._hidden: dict[str, int] = defaultdict(int)
        self._by_instance: dict[tuple[str, int | str], list[Job[Any]]] = defaultdict(list)
        for job in plan.jobs:
            self._by_instance[job.config.task, job.config.seed].append(job)
        self.keys = self._varying()
        self._by_title = cache(self._grouped)
        self._idle = cache(self._idle_keys)
        self.located = lru_cache(maxsize=1024)(self._located)

    def planned(self, job: Job[Any]) -> Label:
        """Before the job's folder is known, which may be slow to work out. It has no choices."""
        return self._label(
            job, self._of_any_trial if self._plan.is_search else self._group(job).keys
        )

    def _located(self, job: Job[Any]) -> Label:
        """The name of a run that several settings share has none of them."""
        if self._plan.is_search or not (keys := self._group(job).keys):
            label = self.planned(job)
        else:
            idle = self._idle(self._group(job).jobs[0]).get(run_of(job), [])
            label = self._label(job, [key for key in keys if key not in idle])
        return label._replace(choices=self._plan.options_of(job))

    def _label(self, job: Job[Any], keys: Sequence[str]) -> Label:
        point = self._point(job)
        values = {key: self._stored(key, point[key]) for key in self.keys if key in point}
        telling = {key: values[key] for key in keys if key in values}
        name = " ".join([job.title, *as_typed(telling)])
        return Label(digest(values)[:16], name, values, telling, {})

    def _varying(self) -> list[str]:
        """Also numbers the hidden values, in the order of the plan."""
        first = self._point(self._plan.jobs[0])
        points = {
            id(point): point for point in map(self._plan.point_of.__getitem__, self._plan.jobs)
        }
        usual, varying = next(iter(points.values())), dict.fromkeys(first, False)
        for point in points.values():
            for key in (*point, *usual.keys() - point.keys()):
                if point.get(key) != usual.get(key) and key not in _RESOLVED:
                    varying[key] = True
                    self._stored(key, usual.get(key))
                    self._stored(key, point.get(key))
        for key, values in zip(_RESOLVED, zip(*self._by_instance, strict=True), strict=True):
            varying[key] = len(set(values)) > 1
        return [key for key, varies in varying.items() if varies and key != "seeds"]

    def _group(self, job: Job[Any]) -> "_Group":
        return self._by_title(job.config.task, job.config.seed)[job.title]

    def _grouped(self, task: str, seed: int | str) -> dict[str, "_Group"]:
        alike = defaultdict(list)
        for job in self._by_instance[task, seed]:
            alike[job.title].append(job)
        return {t: _Group(jobs, self._differing(jobs, self.keys)) for t, jobs in alike.items()}

    def _idle_keys(self, job: Job[Any]) -> dict[Hashable, list[str]]:
        """For each shared run with this job's title, the keys in which its jobs differ."""
        group, runs = self._group(job), defaultdict(list)
        for other in group.jobs:
            runs[run_of(other)].append(other)
        return {run: self._differing(jobs, group.keys) for run, jobs in runs.items() if jobs[1:]}

    @cached_property
    def _of_any_trial(self) -> list[str]:
        telling = {key for job in self._plan.jobs for key in self._group(job).keys}
        return [key for key in self.keys if key in telling]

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
