"""From overrides to the jobs of a sweep. Every job is validated before any starts."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from generators.registry import list_generators
from runner.config.groups import Groups
from runner.config.overrides import REMOVE, Axis, parse_axes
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


class Planner:
    def __init__(self, groups: Groups) -> None:
        self._groups = groups
        self._shared: dict[tuple[type, str], BaseModel] = {}
        self._named: dict[frozenset[str], set[str]] = {}

    def jobs(self, overrides: Sequence[str], hydra_params: Sequence[str] = ()) -> list[Job[Any]]:
        points = self._points(parse_axes(overrides), parse_axes(hydra_params))
        jobs = [job for point in points for job in self._jobs_at(point)]
        _require_one_sweep(jobs)
        return list(type(jobs[0]).in_order(jobs))

    def _points(self, given: dict[str, Axis], hydra_params: dict[str, Axis]) -> Iterator[Point]:
        if "seed" in given and "seeds" in given:
            raise UserError("seed= and seeds= are both given.\nKeep one of them.")
        experiments = given.pop("experiment", Axis("experiment", (None,)))
        for experiment in experiments.expanded(self._groups.options):
            chosen = {"experiment": str(experiment)} if experiment else {}
            composed = self._groups.compose(chosen)
            sweeper = composed["hydra"]["sweeper"]
            params = (f"{key}={value}" for key, value in (sweeper.get("params") or {}).items())
            axes = _without_rivals(parse_axes(params) | hydra_params, given) | given
            tasks_dir = (
                axes["tasks_dir"].values[0] if "tasks_dir" in axes else composed.get("tasks_dir")
            )
            # An exclusion gives way to a user who names all of its keys.
            excluded = [rule for rule in sweeper.get("exclude") or [] if rule.keys() - given.keys()]
            for values in itertools.product(*(self._values(a, tasks_dir) for a in axes.values())):
                point = chosen | dict(zip(axes, values, strict=True))
                if not any(rule.items() <= point.items() for rule in excluded):
                    yield point

    def _values(self, axis: Axis, tasks_dir: str | None) -> Iterable[Any]:
        if axis.key == "task":
            return axis.expanded(lambda _: list_generators(tasks_dir))
        group = "model" if axis.key.startswith("roles.") else axis.key
        return axis.expanded(lambda _: self._groups.options(group))

    def _jobs_at(self, point: Point) -> Iterator[Job[Any]]:
        values = self._merge(point)
        task = str(values.get("task") or "dining")
        if "task" not in point and (replayed := _replayed_task(values)):
            task = values["task"] = replayed
        kind = job_type("dpbench" if task == "dining" else "teambench")
        if not values.get("condition"):
            yield from self._jobs_at({**point, "condition": kind.default_condition})
        elif not _names_a_model(values):
            if not kind.default_models:
                _require_matching(task, values["condition"], kind)
                raise UserError("no model is named.\nAdd one, as in model=gpt-5.2 or model=mock.")
            for name in kind.default_models:
                yield from self._jobs_at({**point, "model": name})
        else:
            _require_matching(task, values["condition"], kind)
            seeds = values.pop("seeds", [0])
            if not isinstance(seeds, list) or not seeds:
                raise UserError(f"seeds={seeds} is no list.\nUse seeds=public or seed=1,2,3.")
            for seed in [values["seed"]] if "seed" in values else seeds:
                yield self._job(kind, values | {"seed": seed})

    def _merge(self, point: Point) -> Values:
        choices = {key: str(value) for key, value in point.items() if self._is_choice(key, value)}
        values = dict(self._groups.compose(choices))
        model_option = values.pop("hydra")["model"]
        if "rerun" in point:
            stored = read_config(Path(str(point["rerun"])))
            values["task"] = stored.get("task", "dining")  # The default task is not a choice.
            values = merged({k: v for k, v in stored.items() if k not in choices}, values)
        if "seeds" in point:  # The user's choice also wins over an experiment's own seed.
            values.pop("seed", None)
        if "seeds" in choices:
            values["seeds"] = self._groups.compose({"seeds": choices["seeds"]}).get("seeds")
        values = _with_role_options(values)
        for key in sorted(point.keys() - choices.keys() - {"rerun"}):
            values = merged(values, _with_role_options(nested(key, point[key])))
        return self._with_role_models(values, model_option)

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
        if not _names_a_model(values) and len(roles) == 3 and "executor" in roles:
            values = values | {"model": roles["executor"]}
        return values | {"roles": roles}

    def _job(self, kind: type[Job[Any]], values: Values) -> Job[Any]:
        config = validated(kind.complete(resolved(values, kind.config_type)), kind.config_type)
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


def _replayed_task(values: Values) -> str | None:
    """A run folder says which task it is a run of."""
    model = values.get("model")
    if not isinstance(model, Mapping) or model.get("kind") != "replay" or not model.get("path"):
        return None
    path = Path(str(model["path"])).expanduser()
    folder = path if path.is_dir() else path.parent
    is_run = (folder / JOURNAL).is_file() and (folder / CONFIG).is_file()
    return read_config(folder).get("task") if is_run else None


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
