"""From the points of a sweep to its jobs. Every job is validated before any starts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from leaderboard.folders import CONFIG, JOURNAL
from runner.config.defaults import read_defaults
from runner.config.foreign import escaped, marked
from runner.config.groups import Choices, Groups
from runner.config.hydra_settings import differences
from runner.config.interpolation import Resolver
from runner.config.overrides import REMOVE, require_few_jobs
from runner.config.schema import NAMING_KEYS, SWEEP_KEYS, JobConfig, ModelConfig
from runner.config.seeds import seed_value
from runner.config.values import Values, merged, nested, validated
from runner.errors import UserError
from runner.job import Job, find_benchmark
from runner.models.addresses import with_address
from runner.planning.consent import require_consent
from runner.planning.grid import RIVALS, Grid, Point, place_of
from runner.planning.objective import metrics_of
from runner.planning.rerun import stored_base
from runner.planning.seats import with_seats
from runner.store.config import read_config

_MODELS = ("model", "roles")


class _Draft(NamedTuple):
    kind: type[Job[Any]]
    point: Point
    values: Values
    is_foreign: bool
    """Whether any of the values came from a stored run."""


class JobBuilder:
    def __init__(self, groups: Groups, hydra: Values, is_composed: bool) -> None:
        """`is_composed`: the points hold what `hydra.compose` gave, and not the options."""
        self._groups, self._hydra, self._is_composed = groups, hydra, is_composed
        self._resolver = Resolver()
        self._checked: set[tuple[Any, ...]] = set()
        self._shared: dict[tuple[type, str, str], BaseModel] = {}
        self._named: dict[frozenset[str], set[str]] = {}
        self.point_of: dict[Job[Any], Point] = {}

    def jobs(self, grids: Sequence[Grid]) -> list[Job[Any]]:
        total = 0
        for grid in grids:
            for key in (key for key, axis in grid.axes.items() if axis.is_interval):
                raise UserError(
                    f"{key} is an interval, which only a search can draw from.\n"
                    "Use range(START,STOP,STEP), or add hydra/sweeper=optuna."
                )
            require_few_jobs(total + grid.size)
            require_few_jobs(total := total + self._count(grid))
        points = (point for grid in grids for point in grid.points())
        jobs = require_one_sweep([self._job(d) for point in points for d in self._drafts(point)])
        return list(type(jobs[0]).in_order(jobs))

    def choices(self, point: Point) -> Choices:
        """What Hydra must compose. A task or a folder of prompts is a plain value."""
        choices: dict[str, str | None] = {}
        for key, value in point.items():
            group, at, _ = key.partition("@")
            options = self._groups.options(group)
            if at and not options:
                raise UserError(f"{key} needs a group, and there is no {group}.\nSee --help.")
            if value is REMOVE or value is None:
                choices |= {key: None} if at else {}
            elif at or (options and key != "task" and not isinstance(value, list | dict)):
                choices |= {key: str(value)} if key != "prompt" or value in options else {}
        return choices

    def options(self, point: Point) -> dict[str, str]:
        """The group options that a job runs with, also those that its experiment picks."""
        typed = self.choices(point)
        values = self._groups.compose(typed)
        runtime = self._hydra["runtime"] if self._is_composed else values["hydra"]["runtime"]
        options = {k: v for k, v in runtime["choices"].items() if RIVALS.get(k) not in point}
        options |= {"model": runtime["choices"].get("model"), **typed}
        for above in ("roles", "role"):
            if isinstance(own := values.get(above), Mapping):
                options |= {f"{above}.{name}": option for name, option in own.items()}
        options |= {k: v for k, v in point.items() if re.fullmatch(r"roles?\.\w+", k)}
        return {
            key: option
            for key, option in options.items()
            if isinstance(option, str) and not re.match(r"hydra/|(base|task|seeds)$", key)
        }

    def _count(self, grid: Grid) -> int:
        """Jobs before exclusions. A point may stand for several seeds and scripted agents."""
        firsts = ((part.size, part.first()) for part in grid.by_seeds())
        return sum(size * len(list(self._drafts(p))) for size, p in firsts if p is not None)

    def _drafts(self, point: Point) -> Iterator[_Draft]:
        values = self._merge(point)
        if replayed := "task" not in point and _replayed_task(values):
            values["task"] = replayed
        task = values.get("task") or JobConfig.model_fields["task"].default
        kind, task = find_benchmark(
            task if isinstance(task, str) else str(task), values.get("condition")
        )
        if not values.get("condition") and point.get("condition") != kind.default_condition:
            yield from self._drafts({**point, "condition": kind.default_condition})
        elif _names_a_model(values) or (values.get("roles") and not kind.default_models):
            seeds, seed = values.pop("seeds", [0]), values.get("seed")
            if not isinstance(seeds, list) or not seeds:
                raise UserError(f"seeds={seeds} is no list.\nUse seeds=public or seed=1,2,3.")
            for one in seeds if seed is None else [seed]:
                is_foreign = bool(replayed) or "rerun" in point
                yield _Draft(kind, point, values | {"task": task, "seed": one}, is_foreign)
        elif kind.default_models:
            for name in kind.default_models:
                yield from self._drafts({**point, "model": name})
        else:
            raise UserError("no model is named.\nAdd one, as in model=gpt-5.2 or model=mock.")

    def _merge(self, point: Point) -> Values:
        choices = self.choices(point)
        values = dict(self._compose(choices))
        model_option = values.pop("hydra")["runtime"]["choices"].get("model")
        values = _with_options(values)
        keys = sorted(point.keys() - choices.keys() - {"rerun"})
        overrides = [_with_options(nested(key, point[key])) for key in keys]
        for key in keys:  # The user's option replaces the whole model that a file put there.
            if re.fullmatch(r"roles\.\w+", key) and isinstance(point[key], str):
                own = (values.get("roles") or {}).get(key.partition(".")[2])
                if isinstance(own, Mapping) and "kind" in own:
                    values = merged(values, nested(key, REMOVE))
        if "rerun" in point:
            own = reduce(merged, overrides, values)
            stored = stored_base(Path(str(point["rerun"])), [*map(place_of, choices)], own)
            values.pop("task", None)  # An experiment's task is no reason to leave the run's.
            values = merged(stored, values)
        if "seeds" in point:  # The user's choice also wins over an experiment's own seed.
            values.pop("seed", None)
        if "seeds" in choices:
            values["seeds"] = self._groups.compose({"seeds": choices["seeds"]}).get("seeds")
        values = reduce(merged, overrides, values)
        values = with_seats(values, model_option, lambda name: self._compose({"model": name}))
        values = self._with_role_models(values, model_option)
        if model_option and not _is_named(values.get("model")):
            raise UserError(
                f"model={model_option} names no model: it needs model.name=openai/gpt-5.2 or the "
                f"like.\nPass that, or put `name:` in model/{model_option}.yaml."
            )
        return values

    def _compose(self, choices: Choices) -> Values:
        values = self._groups.compose(choices)
        if (key := tuple(choices.items())) not in self._checked:
            outer = self._groups.compose({k: v for k, v in key if k == "experiment"})
            for setting in differences(values["hydra"], outer["hydra"]):
                raise UserError(
                    f"an option sets hydra.{setting}, which belongs to the whole sweep.\n"
                    "Move it to an experiment, or to the command line."
                )
            self._checked.add(key)
        return values

    def _with_role_models(self, values: Values, model_option: str | None) -> Values:
        """A role takes a model option by name, else `model`, and its own settings go on top."""
        if not isinstance(values.get("roles"), Mapping):
            return values
        roles = {}
        for role, settings in values["roles"].items():
            if isinstance(settings, Mapping):
                own = dict(settings)
                option = own.pop("option", model_option)
                base = values if option == model_option else self._compose({"model": option})
                roles[role] = merged({} if "kind" in own else base.get("model") or {}, own)
        return values | {"roles": roles}

    def _job(self, draft: _Draft) -> Job[Any]:
        kind, point, values, is_foreign = draft
        filled = escaped(values) if is_foreign else values
        if "${" in repr(filled):
            sampling = read_defaults("sampling").get(kind.benchmark)
            filled = self._resolver.resolved(
                filled, kind.config_type, sampling, self._runtime(draft)
            )
        config = self._validated(kind, kind.complete(filled, self._groups))
        if is_foreign:
            require_consent(values, config)
        seed_value(config.seed)
        job = kind(config)
        self.point_of[job] = point
        return job

    def _runtime(self, draft: _Draft) -> Values:
        """What `${hydra:…}` can name."""
        runtime = self._hydra["runtime"]
        choices = self.choices(draft.point)
        if self._is_composed:
            choices = runtime["choices"] | choices
        else:
            choices = self._groups.compose(choices)["hydra"]["runtime"]["choices"]
        choices = {**choices, **escaped({"task": draft.values["task"]})}
        job = {key: self._hydra["job"][key] for key in ("name", "config_name")}
        return {"runtime": {"cwd": runtime["cwd"], "choices": choices}, "job": job}

    def _validated(self, kind: type[Job[Any]], values: Values) -> JobConfig:
        """Thousands of jobs have the same models and settings: they share one checked copy."""
        keys = {n: (kind, n, repr(part)) for n, part in values.items() if isinstance(part, dict)}
        known = {n: self._shared[keys[n]] for n in _MODELS if keys.get(n) in self._shared}
        config = validated(values | known, kind.config_type)
        parts = dict(config)
        for name, key in keys.items():
            if isinstance(parts.get(name), BaseModel):
                if key not in self._shared:
                    self._shared[key] = _with_addresses(parts[name])
                parts[name] = self._shared[key]
        named = self._named.setdefault(frozenset(config.model_fields_set), config.model_fields_set)
        return config.model_construct(named, **parts)


def require_one_sweep(jobs: list[Job[Any]]) -> list[Job[Any]]:
    if not jobs:
        raise UserError("the experiment excludes every job.\nName the values that you want.")
    if len(names := sorted({job.benchmark for job in jobs})) > 1:
        raise UserError(f"one sweep cannot mix {' with '.join(names)}.\nRun each on its own.")
    for key in set(SWEEP_KEYS) - {"output_dir"}:
        if len({getattr(job.config, key) for job in jobs}) > 1:
            raise UserError(f"{key} belongs to the whole sweep.\nGive it one value.")
    metrics_of(jobs[0])
    return jobs


def _with_addresses(part: BaseModel) -> BaseModel:
    """Each model gets the address that the environment gives its provider, if it names none."""
    if isinstance(part, ModelConfig):
        return with_address(part)
    inner = {name: _with_addresses(own) for name, own in part if isinstance(own, BaseModel)}
    return part.model_copy(update=inner) if inner else part


def _with_options(values: Values) -> Values:
    """`roles.NAME=OPTION` as a mapping, so that `roles.NAME.KEY=` adds to it."""
    return values | {
        key: {k: {"option": v} if isinstance(v, str) else v for k, v in values[key].items()}
        for key in ("roles", "role")
        if isinstance(values.get(key), Mapping)
    }


def _names_a_model(values: Values) -> bool:
    model = values.get("model") or {}
    return not isinstance(model, Mapping) or bool(model.keys() & NAMING_KEYS)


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
