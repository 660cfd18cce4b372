"""Hydra composes the config groups: once for each choice of options, and not for each job."""

import copy
import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self, cast

import yaml
from hydra import version
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.config_repository import ConfigRepository
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_loader import ConfigLoader
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from runner.config.defaults import BASE
from runner.config.grammar import quoted
from runner.errors import UserError
from runner.resources import data_dir
from runner.text import suggest

PRIMARY = "coordbench"
Choices = Mapping[str, str | None]
"""An option for each `GROUP` or `GROUP@PACKAGE`. None removes it from the defaults list."""

_EXTRAS = {"ray": "launcher", "submitit": "launcher", "optuna": "sweeper"}


def create_hydra(config_dirs: Sequence[Path] = ()) -> Hydra:
    """The user's folders come first, so an option of theirs replaces ours of the same name."""
    version.setbase("1.3")
    search_path = create_config_search_path(str(data_dir("conf")))
    for folder in map(Path, config_dirs):
        if not folder.is_dir():
            raise UserError(f"the config folder {folder} does not exist.\nCheck --config-dir.")
        if (folder / BASE).is_dir() and not folder.samefile(data_dir("conf")):
            raise UserError(
                f"{folder / BASE} would replace the defaults, which stored runs rely on.\n"
                "Put your values in an experiment, and remove that folder."
            )
        search_path.prepend("command-line", f"text://{folder.resolve()}")
    loader = ConfigLoaderImpl(search_path)
    loader.repository = _Repository(search_path)
    return Hydra(PRIMARY, loader)


class _Repository(ConfigRepository):
    def __deepcopy__(self, memo: object) -> Self:
        """Hydra copies it for each composition, with every plugin's schema, and changes none."""
        return copy.copy(self)


class Groups:
    def __init__(self, loader: ConfigLoader) -> None:
        self.loader = loader
        self.options = functools.cache(self._options)
        self.read = functools.cache(self._read)
        self._loaded = functools.cache(self._load)
        self._composed = functools.cache(self._compose)

    def compose(self, choices: Choices) -> dict[str, Any]:
        """Unresolved values, shared between callers.

        The defaults are left to the schema, so that what the user set can be told from them: it
        wins over a stored run's value, and a default does not.
        """
        return self._composed(tuple(choices.items()))

    def load(self, choices: Choices, hydra_overrides: Sequence[str] = ()) -> DictConfig:
        """The same as Hydra gives it, also shared between callers."""
        return self._loaded(tuple(choices.items()), tuple(hydra_overrides))

    def overrides(self, choices: Choices) -> list[str]:
        """With a + wherever Hydra needs one: for a group that no defaults list has yet."""
        lines = []
        for key, option in choices.items():
            group = key.partition("@")[0]
            if option and group != "task" and option not in self.options(group):
                hint = suggest(option, self.options(group))
                if group == "model":
                    hint += f" For any other model: model=litellm model.name=PROVIDER/{option}"
                raise UserError(f"there is no {group} {option}.\n{hint}")
            is_listed = key in self._listed(key, choices)
            if option:
                lines.append(f"{'+' * (not is_listed)}{key}={quoted(option)}")
            elif is_listed:
                lines.append(f"~{key}")
        return lines

    def _listed(self, key: str, choices: Choices) -> Mapping[str, Any]:
        has_experiment = key != "experiment" and "experiment" in choices
        outer = self.compose({"experiment": choices["experiment"]} if has_experiment else {})
        return cast(Mapping[str, Any], outer["hydra"]["runtime"]["choices"])

    def _load(
        self, choices: tuple[tuple[str, str | None], ...], hydra_overrides: tuple[str, ...]
    ) -> DictConfig:
        overrides = [f"{BASE}=[]", *self.overrides(dict(choices)), *hydra_overrides]
        try:
            return self.loader.load_configuration(PRIMARY, overrides, RunMode.RUN)
        except RecursionError:
            raise UserError(
                "the config cannot be composed: its `defaults` lists go round in a circle.\n"
                "Remove the entry by which a file includes itself."
            ) from None
        except (
            HydraException,
            OmegaConfBaseException,
            yaml.YAMLError,
            ValueError,
            KeyError,
        ) as error:
            raise UserError(f"the config cannot be composed: {_explain(error)}") from None

    def _compose(self, choices: tuple[tuple[str, str | None], ...]) -> dict[str, Any]:
        return cast(dict[str, Any], OmegaConf.to_container(self.load(dict(choices))))

    def _options(self, group: str) -> list[str]:
        return [] if "." in group else self.loader.get_group_options(group)

    def _read(self, group: str, option: str) -> tuple[str, Any]:
        """The path and the unresolved values of one option's file, as the search path finds it."""
        name = f"{group}/{option}.yaml"
        found = next(s for s in self.loader.get_sources() if s.is_config(name)).load_config(name)
        return f"{found.path.partition('://')[2]}/{name}", OmegaConf.to_container(found.config)


def _explain(error: Exception) -> str:
    text = str(error) or str(error.__cause__)
    cause = text.split("Config search path:")[0].strip().replace("\n\t", " ")
    for extra, kind in _EXTRAS.items():
        if f"Could not find 'hydra/{kind}/{extra}" in cause:
            cause += f"\nInstall that {kind} with: pip install 'coordbench[{extra}]'"
    if "Key 'exclude' not in" in cause:
        cause += "\nOnly the default sweeper has `exclude`. Leave out hydra/sweeper=."
    return cause
