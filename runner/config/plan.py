"""From overrides to the jobs of a sweep. Every job is validated before any starts."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from generators.registry import list_generators
from runner.config.consent import require_consent
from runner.config.foreign import escaped, marked
from runner.config.groups import Groups
from runner.config.overrides import REMOVE, Axis, parse_axes, require_few_jobs
from runner.config.rerun import stored_base
from runner.config.schema import SWEEP_KEYS, JobConfig
from runner.config.seeds import seed_value
from runner.config.stored import CONFIG, read_config
from runner.config.values import Values, merged, nested, resolved, validated
from runner.errors import UserError
from runner.job import BENCHMARKS, Job, job_type
from runner.store.journal import JOURNAL
from runner.text import suggest

Point = Mapping[str, Any]
"""One value for each overridden key."""


@dataclass(frozen=True)
class _Grid:
    """The points of one experiment."""

    fixed: Point
    axes: Mapping[str, Axis]
    excluded: Sequence[Point]

    @property
    def size(self) -> int:
        return math.prod(axis.size for axis in self.axes.values())

    def points(self, values_each: int | None = None) -> Iterator[Point]:
        axes = (itertools.islice(axis.source, values_each) for axis in self.axes.values())
        for values in itertools.product(*axes):
            point = {**self.fixed, **dict(zip(self.axes, values, strict=True))}
            if not any(rule.items() <= point.items() for rule in self.excluded):
                yield point

    def by_seeds(self) -> Iterator["_Grid"]:
        """Parts whose points each stand for equally many seeds."""
        if "seeds" not in self.axes:
            yield self
            return
        for seeds in self.axes["seeds"].values:
            yield replace(self, axes={**self.axes, "seeds": Axis("seeds", (seeds,))})


class JobBuilder:
    def __init__(self, groups: Groups) -> None:
        self._groups = groups
        self._shared: dict[tuple[type, str], BaseModel] = {}
        self._named: dict[frozenset[str], set[str]] = {}

    def jobs(self, overrides: Sequence[str], hydra_params: Sequence[str] = ()) -> list[Job[Any]]:
        grids, total = [], 0
        for grid in self._grids(parse_axes(overrides), parse_axes(hydra_params)):
            require_few_jobs(total + grid.size)
            require_few_jobs(total := total + self._count(grid))
            grids.append(grid)
        points = (point for grid in grids for point in grid.points())
        jobs = [self._job(*draft) for point in points for draft in self._drafts(point)]
        _require_one_sweep(jobs)
        return list(type(jobs[0]).in_order(jobs))

    def _grids(self, given: dict[str, Axis], hydra_params: dict[str, Axis]) -> Iterator[_Grid]:
        if "seed" in given and "seeds" in given:
            raise UserError("seed= and seeds= are both given.\nKeep one of them.")
        experiments = given.pop("experiment", Axis("experiment", (None,)))
        for experiment in experiments.expanded(self._groups.options).values:
            chosen = {"experiment": str(experiment)} if experiment else {}
            composed = self._groups.compose(chosen)
            sweeper = composed["hydra"]["sweeper"]
            swept = (sweeper.get("params") or {}).items()
            params = (f"{key}={'null' if value is None else value}" for key, value in swept)
            axes = _without_rivals(parse_axes(params) | hydra_params, given) | given
            tasks_dir = (
                axes["tasks_dir"].values[0] if "tasks_dir" in axes else composed.get("tasks_dir")
            )
            # An exclusion gives way to a user who names all of its keys.
            excluded = [rule for rule in sweeper.get("exclude") or [] if rule.keys() - given.keys()]
            yield _Grid(chosen, {k: self._expand(a, tasks_dir) for k, a in axes.items()}, excluded)

    def _expand(self, axis: Axis, tasks_dir: str | None) -> Axis:
        if axis.key == "task":
            return axis.expanded(lambda _: list_generators(tasks_dir))
        group = "model" if axis.key.startswith("roles.") else axis.key
        return axis.expanded(lambda _: self._groups.options(group))

    def _count(self, grid: _Grid) -> int:
        """Jobs before exclusions. A point may stand for several seeds and scripted agents."""
        return sum(
            part.size * sum(1 for _ in self._drafts(first))
            for part in grid.by_seeds()
            # Each exclusion rules out at most one value of an axis.
            for first in itertools.islice(part.points(len(part.excluded) + 1), 1)
        )

    def _drafts(self, point: Point) -> Iterator[tuple[type[Job[Any]], Values, bool]]:
        """Each job's type and values, and whether any of those came from a stored run."""
        values = self._merge(point)
        task = str(values.get("task") or "dining")
        if replayed := "task" not in point and _replayed_task(values):
            task = values["task"] = replayed
        kind = job_type("dpbench" if task == "dining" else "teambench")
        if not values.get("condition") and point.get("condition") != kind.default_condition:
            yield from self._drafts({**point, "condition": kind.default_condition})
        elif not (_names_a_model(values) or (values.get("roles") and not kind.default_models)):
            if not kind.default_models:
                _require_matching(task, values.get("condition"), kind)
                raise UserError("no model is named.\nAdd one, as in model=gpt-5.2 or model=mock.")
            for name in kind.default_models:
                yield from self._drafts({**point, "model": name})
        else:
            _require_matching(task, values.get("condition"), kind)
            seeds = values.pop("seeds", [0])
            if not isinstance(seeds, list) or not seeds:
                raise UserError(f"seeds={seeds} is no list.\nUse seeds=public or seed=1,2,3.")
            for seed in [values["seed"]] if "seed" in values else seeds:
                yield kind, values | {"seed": seed}, bool(replayed) or "rerun" in point

    def _merge(self, point: Point) -> Values:
        choices = {key: str(value) for key, value in point.items() if self._is_choice(key, value)}
        values = dict(self._groups.compose(choices))
        model_option = values.pop("hydra")["model"]
        values = _with_role_options(values)
        keys = sorted(point.keys() - choices.keys() - {"rerun"})
        overrides = [_with_role_options(nested(key, point[key])) for key in keys]
        if "rerun" in point:
            own = reduce(merged, overrides, values)
            stored = stored_base(Path(str(point["rerun"])), choices, own)
            values["task"] = stored.get("task", "dining")  # The default task is not a choice.
            values = merged(stored, values)
        if "seeds" in point:  # The user's choice also wins over an experiment's own seed.
            values.pop("seed", None)
        if "seeds" in choices:
            values["seeds"] = self._groups.compose({"seeds": choices["seeds"]}).get("seeds")
        values = self._with_role_models(reduce(merged, overrides, values), model_option)
        if model_option and not _is_named(values.get("model")):
            raise UserError(
                f"model={model_option} names no model: it needs model.name=openai/gpt-5.2 or the "
                f"like.\nPass that, or put `name:` in model/{model_option}.yaml."
            )
        return values

    def _is_choice(self, key: str, value: Any) -> bool:
        """Whether Hydra must compose it. A task or a folder of prompts is a plain value."""
        if key == "task" or value is REMOVE or isinstance(value, list | dict | None):
            return False
        options = self._groups.options(key)
        return value in options if key == "prompt" else bool(options)

    def _with_role_models(self, values: Values, model_option: str | None) -> Values:
        """A role takes a model option by name, else `model`, and its own settings go on top."""
        if not isinstance(values.get("roles"), Mapping):
            return values
        roles = {}
        for role, settings in values["roles"].items():
            if isinstance(settings, Mapping):
                own = dict(settings)
                option = own.pop("option", model_option)
                base = values if option == model_option else self._groups.compose({"model": option})
                roles[role] = merged({} if "kind" in own else base.get("model") or {}, own)
        return values | {"roles": roles}

    def _job(self, kind: type[Job[Any]], values: Values, is_foreign: bool) -> Job[Any]:
        filled = resolved(escaped(values) if is_foreign else values, kind.config_type)
        config = validated(kind.complete(filled, self._groups), kind.config_type)
        if is_foreign:
            require_consent(values, config)
        seed_value(config.seed)
        # Thousands of jobs have the same model and settings: let them share one copy.
        shared = {
            name: self._shared.setdefault((type(part), part.model_dump_json()), part)
            for name, part in config
            if isinstance(part, BaseModel)
        }
        named = self._named.setdefault(frozenset(config.model_fields_set), config.model_fields_set)
        return kind(config.model_construct(named, **dict(config) | shared))


def _with_role_options(values: Values) -> Values:
    if not isinstance(values.get("roles"), Mapping):
        return values
    roles = values["roles"].items()
    return values | {"roles": {k: {"option": v} if isinstance(v, str) else v for k, v in roles}}


def _without_rivals(axes: dict[str, Axis], given: Mapping[str, Axis]) -> dict[str, Axis]:
    """An experiment's axis gives way to a user who sets the same thing under another key."""
    rivals = {"seed": "seeds", "seeds": "seed", "table": "philosophers", "philosophers": "table"}
    rivals["model"] = "model.name"
    return {key: axis for key, axis in axes.items() if rivals.get(key) not in given}


def _names_a_model(values: Values) -> bool:
    model = values.get("model") or {}
    return not isinstance(model, Mapping) or bool(
        model.keys() & {"kind", "name", "target", "path", "base_url"}
    )


def _is_named(model: Any) -> bool:
    """Other kinds of model need other keys, which the schema asks for."""
    if not isinstance(model, Mapping):
        return False
    return model.get("kind", "litellm") != "litellm" or any(
        str(model.get(key) or "").strip() for key in ("name", "target", "path")
    )


def _replayed_task(values: Values) -> str | None:
    """A run folder says which task it is a run of."""
    model = values.get("model")
    if not isinstance(model, Mapping) or model.get("kind") != "replay" or not model.get("path"):
        return None
    path = Path(str(model["path"])).expanduser()
    folder = path if path.is_dir() else path.parent
    is_run = (folder / JOURNAL).is_file() and (folder / CONFIG).is_file()
    return marked(str(read_config(folder).get("task") or "")) if is_run else None


def _require_matching(task: str, condition: Any, kind: type[Job[Any]]) -> None:
    benchmark = condition.get("benchmark") if isinstance(condition, Mapping) else None
    if benchmark == kind.benchmark:
        return
    if benchmark not in BENCHMARKS:
        hint = suggest(str(benchmark), BENCHMARKS)
        raise UserError(f"the condition names no known benchmark.\nSet condition.benchmark. {hint}")
    if task == "dining":
        raise UserError(
            f"condition={condition.get('name')} is for team tasks, and the task is dining.\n"
            "Add a task, as in task=S1_hidden_spec, or use a table condition such as sim_nc."
        )
    raise UserError(
        f"condition={condition.get('name')} is for the dining table, and {task} is not dining.\n"
        "Use task=dining, or a team condition such as condition=full."
    )


def _require_one_sweep(jobs: Sequence[Job[JobConfig]]) -> None:
    if not jobs:
        raise UserError("the experiment excludes every job.\nName the model and the table.")
    if len({job.benchmark for job in jobs}) > 1:
        raise UserError("one sweep cannot mix dining with team tasks.\nRun each on its own.")
    for key in set(SWEEP_KEYS) - {"output_dir"}:
        if len({getattr(job.config, key) for job in jobs}) > 1:
            raise UserError(f"{key} belongs to the whole sweep.\nGive it one value.")
