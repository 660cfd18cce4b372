"""Filling in `${…}`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from hydra.core.utils import setup_globals
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException
from pydantic import BaseModel

from runner.config.schema import ModelConfig
from runner.config.values import Values, merged
from runner.errors import UserError


class Resolver:
    """One for a sweep, so that all of its jobs get the same `${now:…}`."""

    def __init__(self) -> None:
        self._cache = OmegaConf.create()

    def resolved(
        self, values: Values, schema: type[BaseModel], sampling: Values | None, hydra: Values
    ) -> Values:
        """A reference may also name a key that is at its default, or at `auto`."""
        if "${" not in (text := repr(values)):
            return values
        unset = {key: value for key, value in _defaults(schema).items() if key in text}
        known = merged(unset, values) | ({"hydra": hydra} if "hydra" in text else {})
        if sampling and isinstance(model := known.get("model"), Mapping):
            whole = ModelConfig.model_construct(**model).with_defaults(**sampling)
            known["model"] = {**model, **dict(whole)}
        try:
            config = OmegaConf.create(known)
            OmegaConf.copy_cache(self._cache, config)
            with _strict_hydra_resolver():
                filled: Values = _filled(values, config)
        except OmegaConfBaseException as error:
            cause = str(error).splitlines()[0].rpartition("UserError raised while resolving")[2]
            cause = cause.removeprefix(" interpolation: ")
            raise UserError(f"{error.full_key} cannot be filled in: {cause}") from None
        OmegaConf.copy_cache(config, self._cache)
        return filled


def _defaults(schema: type[BaseModel]) -> Values:
    fields = schema.model_fields.items()
    defaults = {name: field.default for name, field in fields if not field.is_required()}
    plain = {k: v.model_dump() if isinstance(v, BaseModel) else v for k, v in defaults.items()}
    return {k: v for k, v in plain.items() if isinstance(v, str | int | float | dict | None)}


def _filled(values: Any, config: Any) -> Any:
    """Only what holds a reference changes: a default stays unset, and `auto` stays `auto`."""
    if isinstance(values, Mapping):
        return {k: _filled(v, config[k]) if "${" in repr(v) else v for k, v in values.items()}
    return OmegaConf.to_container(config, resolve=True) if OmegaConf.is_config(config) else config


@contextmanager
def _strict_hydra_resolver() -> Iterator[None]:
    """Hydra's own gives None for what it does not have, such as the number of one of our jobs."""

    def select(path: str, *, _root_: DictConfig) -> Any:
        if (value := OmegaConf.select(_root_, f"hydra.{path}")) is None:
            raise UserError(
                f"hydra.{path} has no value here. Use runtime.cwd, runtime.choices.GROUP or "
                "job.name, or a key of the job such as ${seed}."
            )
        return value

    OmegaConf.register_new_resolver("hydra", select, replace=True)
    try:
        yield
    finally:
        setup_globals()
