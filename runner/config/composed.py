"""What `hydra.compose` gave, as the overrides that would give the same jobs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from hydra.core.global_hydra import GlobalHydra
from omegaconf import DictConfig, OmegaConf

from runner.config.defaults import all_defaults
from runner.config.groups import PRIMARY, Groups
from runner.config.values import Values
from runner.errors import UserError
from runner.resources import data_dir

_UNSET = object()


def config_dirs_of(config: DictConfig) -> list[Path]:
    """The user's folders that it was composed from, as far as it or Hydra still knows them."""
    if "hydra" in config:
        sources = [(s.schema, s.path) for s in config.hydra.runtime.config_sources]
    elif hydra := GlobalHydra.instance().hydra:
        live = hydra.config_loader.get_sources()
        is_ours = any(source.provider == PRIMARY for source in live)
        sources = [(source.scheme(), source.path) for source in live if is_ours]
    else:
        sources = []
    folders = [Path(path) for scheme, path in reversed(sources) if scheme in ("text", "file")]
    return [folder for folder in folders if folder.resolve() != data_dir("conf").resolve()]


def settings_of(config: DictConfig, groups: Groups) -> Values:
    """By dotted key. It has the defaults of every benchmark, and those count as not set."""
    values = cast(Values, OmegaConf.to_container(config))
    hydra = values.pop("hydra", None)
    if values.keys() & {"format_version", "rerun"}:
        raise UserError(
            "a stored run cannot come as a composed config.\n"
            "Pass it as an override, as in run(['rerun=RUN_FOLDER'])."
        )
    typed = {line.lstrip("+").split("=")[0] for line in hydra["overrides"]["task"]} if hydra else ()
    defaults = _dotted(all_defaults())
    settings = {
        key: value
        for key, value in _dotted(values).items()
        if key in typed or not _is_same(value, defaults.get(key, _UNSET))
    }
    for key, value in settings.items():
        # As on the command line, a role that names the option of `model` gets its changes too.
        if key.startswith("roles.") and value in groups.options("model"):
            name = (groups.compose({"model": value}).get("model") or {}).get("name")
            settings[key] = {} if name and name == settings.get("model.name") else value
    return settings


def _dotted(values: Mapping[str, Any]) -> Values:
    """One level deep, since a key below that may itself hold a dot."""
    flat: Values = {}
    for key, value in values.items():
        is_nested = isinstance(value, Mapping)
        flat |= {f"{key}.{name}": own for name, own in value.items()} if is_nested else {key: value}
    return flat


def _is_same(value: Any, default: Any) -> bool:
    return type(value) is type(default) and value == default
