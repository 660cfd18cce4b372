"""What a command asks for: Hydra's settings, and the jobs of a sweep or of one trial."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, cast

from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf

from runner import secrets
from runner.config import hydra_settings
from runner.config.composed import config_dirs_of, settings_of
from runner.config.grammar import parse_override, quoted, written
from runner.config.groups import Choices, Groups, create_hydra
from runner.config.overrides import REMOVE, Axis, is_for_hydra, parse_axes
from runner.config.values import Values, nested
from runner.errors import UserError
from runner.job import Job
from runner.planning.builder import JobBuilder, require_one_sweep
from runner.planning.grid import Axes, Grid, Point

Request = Sequence[str] | DictConfig
"""Overrides, or a config from `hydra.compose`."""

_PARAM = re.compile(r"\+*hydra\.sweeper\.params\.(.*)", re.S)


class Plan:
    def __init__(self, request: Request, config_dirs: Sequence[Path] = ()) -> None:
        secrets.load_dotenv()
        found = config_dirs_of(request) if isinstance(request, DictConfig) else []
        self.hydra = create_hydra([*found, *config_dirs])
        self.groups = Groups(self.hydra.config_loader)
        self.hydra_overrides: list[str] = []
        self.sweeper_overrides: list[str] = []
        if isinstance(request, DictConfig):
            self._read_config(request)
        else:
            self._read_overrides(request)
        self.config = hydra_settings.without_values(self._whole)
        self._builder = JobBuilder(
            self.groups, self._plain(self._whole), isinstance(request, DictConfig)
        )
        self.point_of = self._builder.point_of

    @property
    def is_search(self) -> bool:
        """Whether the sweeper picks its own points, so that the jobs cannot be known ahead."""
        grids = hydra_settings.OUR_SWEEPER, hydra_settings.BASIC_SWEEPER
        return self.config.hydra.sweeper._target_ not in grids

    @property
    def is_one_batch(self) -> bool:
        return not (self.is_search or self.config.hydra.sweeper.get("max_batch_size"))

    @cached_property
    def jobs(self) -> list[Job[Any]]:
        """Every job or, for a search, enough of them to find bad input before it begins."""
        if not self.is_search:
            return self._builder.jobs(self._grids)
        first = {key: _only(axis, 0) for key, axis in self._swept.items()}
        trials = [first] + [
            first | {key: _only(axis, index)}
            for key, axis in self._swept.items()
            for index in ([-1] if axis.span else range(1, axis.size))
        ]
        return require_one_sweep([job for axes in trials for job in self._narrowed(axes)])

    @property
    def choices(self) -> Choices:
        """The options of the first job."""
        point = self._grids[0].first() or self._grids[0].fixed
        task = {"task": str(point["task"])} if isinstance(point.get("task"), str) else {}
        return {**self._builder.choices(point), **task}

    def options_of(self, job: Job[Any]) -> dict[str, str]:
        return self._builder.options(self.point_of[job])

    def arguments(self) -> list[str]:
        """What another sweeper gets. It stores them, so the keys with one value stay with us."""
        lines = []
        for key, axis in self._swept.items():
            values = () if axis.span else axis.values
            # A sweeper would hand a bare colon back with a backslash.
            texts = (quoted(v) if isinstance(v, str) and ":" in v else written(v) for v in values)
            lines.append(f"{key}={axis.span or ','.join(texts)}")
            if any(may_hold_a_secret(key, value) for value in values):
                raise UserError(
                    f"{key} may hold a key, and this sweeper stores the values that it sweeps.\n"
                    "Put each value in a model file, and sweep over those with model=A,B."
                )
        return lines

    def trial(self, overrides: Sequence[str]) -> list[Job[Any]]:
        """The jobs at the values that a sweeper has picked."""
        return self._narrowed(parse_axes(overrides)) if overrides else self.jobs

    def _narrowed(self, axes: Axes) -> list[Job[Any]]:
        rest = dict(axes)
        only = rest.pop("experiment", None)
        grids = [g for g in self._grids if not only or g.fixed["experiment"] in only.values]
        return self._builder.jobs([grid.narrowed(rest) for grid in grids])

    @cached_property
    def _swept(self) -> Axes:
        first, *others = self._grids
        swept = {key: axis for key, axis in first.axes.items() if axis.size > 1}
        if not others:
            return swept
        # What only some of the experiments sweep is swept within each of their trials.
        names = [grid.fixed["experiment"] for grid in self._grids]
        shared = {key: axis for key, axis in swept.items() if key in self._given}
        return {"experiment": Axis("experiment", names, len(names)), **shared}

    def _read_overrides(self, lines: Sequence[str]) -> None:
        self.overrides = [line for line in lines if not is_for_hydra(line)]
        typed = [_unquoted(found[1]) for line in lines if (found := _PARAM.fullmatch(line))]
        self.hydra_overrides = [o for o in lines if is_for_hydra(o) and not _PARAM.fullmatch(o)]
        self.sweeper_overrides = [o for o in lines if re.match(r"[+~]*hydra[./]sweeper", o)]
        self._given = given = parse_axes(self.overrides)
        if "seed" in given and "seeds" in given:
            raise UserError("seed= and seeds= are both given.\nKeep one of them.")
        typed_params = parse_axes(typed)
        named = typed_params.pop("experiment", Axis("experiment", (None,)))
        names = given.pop("experiment", named).expanded(self.groups.options).values
        experiments = [{"experiment": str(name)} if name else {} for name in names]
        self._whole = self.groups.load(experiments[0], self.hydra_overrides)
        self._grids = []
        for experiment in experiments:
            whole = cast(
                Values, OmegaConf.to_container(self.groups.load(experiment, self.hydra_overrides))
            )
            hydra = whole["hydra"]
            if whole != self.groups.compose(experiment) | {"hydra": hydra}:
                raise UserError(
                    "an option of a hydra/ group also sets keys of the job.\n"
                    "Move those to an experiment, which can choose that option in its defaults."
                )
            params = _params(hydra) | typed_params
            self._require_honoured(hydra)
            excluded = hydra["sweeper"].get("exclude") or []
            self._grids.append(Grid.of(experiment, params, excluded, given, self.groups))

    def _read_config(self, config: DictConfig) -> None:
        settings = settings_of(config, self.groups)
        self.overrides = list(safe_lines(settings))
        self._given = {key: Axis(key, (value,)) for key, value in settings.items()}
        self._grids = [Grid({}, self._given)]
        self._whole = config if "hydra" in config else self.groups.load({})
        hydra = self._plain(self._whole)
        self._require_honoured(hydra | {"searchpath": []})  # Those folders are searched.
        typed = [line.split("=")[0].lstrip("+") for line in hydra["overrides"]["task"]]
        for key in _params(hydra).keys() - set(typed):
            raise UserError(
                f"the experiment sweeps {key}, and a composed config has one value for it.\n"
                f"Compose it with {key}=VALUE, or pass the overrides themselves to run."
            )
        if "hydra" not in config:  # Which options it was composed from is not known.
            self._whole = hydra_settings.without_values(self._whole)
            self._whole.hydra.runtime.choices = {}

    def _require_honoured(self, hydra: Values) -> None:
        usual = self.groups.compose({})["hydra"]
        hydra_settings.require_honoured(hydra, usual, self.hydra_overrides)
        for key in hydra_settings.differences(hydra, self._plain(self._whole)):
            if not re.match(r"searchpath|sweeper\.(params|exclude)", key):
                raise UserError(
                    f"the experiments differ in hydra.{key}, which belongs to the whole sweep.\n"
                    "Run each on its own."
                )

    @staticmethod
    def _plain(config: DictConfig) -> Values:
        return cast(Values, OmegaConf.to_container(config.hydra))


def safe_lines(point: Point) -> Iterator[str]:
    """As overrides that may be stored."""
    for key, value in point.items():
        if value is REMOVE:
            yield f"~{key}"
        elif not may_hold_a_secret(key, value):
            yield f"{key}={written(value)}"


def may_hold_a_secret(key: str, value: Any) -> bool:
    settings, text = nested(key, value), written(value)
    return secrets.without_secrets(settings) != settings or secrets.scrub(text) != text


def _params(hydra: Values) -> dict[str, Axis]:
    swept = (hydra["sweeper"].get("params") or {}).items()
    return parse_axes(f"{key}={'null' if value is None else value}" for key, value in swept)


def _unquoted(line: str) -> str:
    """Hydra's users quote a sweep that is itself a value: `hydra.sweeper.params.a='1,2'`."""
    key, _, text = line.partition("=")
    try:
        value = parse_override(f"value={text}").value()
    except HydraException:
        return line
    return f"{key}={value}" if isinstance(value, str) and text[:1] in "'\"" else line


def _only(axis: Axis, index: int) -> Axis:
    return Axis(axis.key, (axis.values[index],))
