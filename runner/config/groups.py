"""Hydra composes the config groups: once for each choice of options, and not for each job."""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, cast

import yaml
from hydra import version
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_loader import ConfigLoader
from hydra.core.config_search_path import SearchPathQuery
from hydra.core.global_hydra import GlobalHydra
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from runner.errors import UserError
from runner.resources import data_dir
from runner.text import suggest

PRIMARY = "coordbench"
_OUR_GROUPS = ("task", "condition", "model", "table", "prompt", "seeds")


def create_hydra(config_dirs: Sequence[Path] = ()) -> Hydra:
    """The user's folders come first, so an option of theirs replaces ours of the same name."""
    version.setbase("1.3")
    search_path = create_config_search_path(f"text://{data_dir('conf')}")
    for folder in config_dirs:
        if not folder.is_dir():
            raise UserError(f"the config folder {folder} does not exist.\nCheck --config-dir.")
        search_path.prepend("command-line", f"text://{folder.resolve()}")
    search_path.append(PRIMARY, "tasks://", anchor=SearchPathQuery(provider="main"))
    GlobalHydra.instance().clear()
    return Hydra.create_main_hydra2(task_name=PRIMARY, config_search_path=search_path)


class Groups:
    def __init__(self, loader: ConfigLoader) -> None:
        self._loader = loader
        self.options = functools.cache(self._options)
        self.read = functools.cache(self._read)
        self._composed = functools.cache(self._compose)

    def compose(self, choices: Mapping[str, str]) -> dict[str, Any]:
        """Unresolved values, shared between callers. `hydra` holds the sweeper's settings only."""
        return self._composed(tuple(sorted(choices.items())))

    def load(self, choices: Mapping[str, str], hydra_overrides: Sequence[str] = ()) -> DictConfig:
        for group, option in choices.items():
            if option not in self.options(group):
                hint = suggest(option, self.options(group))
                if group == "model":
                    hint += f" For any other model: model=litellm model.name=PROVIDER/{option}"
                raise UserError(f"there is no {group} {option}.\n{hint}")
        overrides = [f"{'+' * (g not in _OUR_GROUPS)}{g}='{name}'" for g, name in choices.items()]
        try:
            return self._loader.load_configuration(
                PRIMARY, [*overrides, *hydra_overrides], RunMode.RUN
            )
        except RecursionError:
            raise UserError(
                "the config cannot be composed: its `defaults` lists go round in a circle.\n"
                "Remove the entry by which a file includes itself."
            ) from None
        except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError) as error:
            text = str(error) or str(error.__cause__)
            cause = text.split("Config search path:")[0].strip().replace("\n\t", " ")
            for extra in ("ray", "submitit"):
                if f"Could not find 'hydra/launcher/{extra}" in cause:
                    cause += f"\nInstall that launcher with: pip install 'coordbench[{extra}]'"
            raise UserError(f"the config cannot be composed: {cause}") from None

    def _options(self, group: str) -> list[str]:
        return [] if "." in group else self._loader.get_group_options(group)

    def _read(self, group: str, option: str) -> tuple[str, Any]:
        """The path and the unresolved values of one option's file, as the search path finds it."""
        name = f"{group}/{option}.yaml"
        found = next(s for s in self._loader.get_sources() if s.is_config(name)).load_config(name)
        return f"{found.path.partition('://')[2]}/{name}", OmegaConf.to_container(found.config)

    def _compose(self, choices: tuple[tuple[str, str], ...]) -> dict[str, Any]:
        config = self.load(dict(choices))
        hydra = {
            "sweeper": OmegaConf.to_container(config.hydra.sweeper),
            "model": config.hydra.runtime.choices.get("model"),
        }
        keys = [str(key) for key in config if key != "hydra"]
        values = OmegaConf.to_container(OmegaConf.masked_copy(config, keys))
        return cast(dict[str, Any], values) | {"hydra": hydra}
