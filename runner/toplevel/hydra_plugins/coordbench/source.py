"""Config folders, read as all our YAML is: in any editor's encoding, bounded, and as typed."""

from pathlib import Path

from hydra._internal.core_plugins import file_config_source
from hydra.core.config_search_path import ConfigSearchPath
from hydra.plugins.config_source import ConfigLoadError, ConfigResult
from hydra.plugins.search_path_plugin import SearchPathPlugin
from omegaconf import OmegaConf
from omegaconf._utils import get_yaml_loader

from runner.config.defaults import BASE
from runner.config.text_keys import is_text
from runner.errors import UserError
from runner.text import read_yaml


class TextConfigSource(file_config_source.FileConfigSource):
    @staticmethod
    def scheme() -> str:
        return "text"

    def load_config(self, config_path: str) -> ConfigResult:
        path = Path(self.path, self._normalize_file_name(config_path))
        if not path.is_file():
            raise ConfigLoadError(f"Config not found: {path}")
        text, values = read_yaml(path, is_text, get_yaml_loader())
        if not isinstance(values, dict | list | None):
            raise UserError(f"{path} holds no settings.\nWrite them as `key: value` lines.")
        config = OmegaConf.create({} if values is None else values)
        header = self._get_header_dict(text)
        if config_path.startswith(f"{BASE}/"):
            # They take any role's name, with no +. The schema finds a key that is wrong.
            for node in filter(OmegaConf.is_dict, dict(config).values()):
                OmegaConf.set_struct(node, False)
        if config_path.startswith("model/") and _is_whole_model(values):
            config.kind = "litellm"  # At a role's place, it then takes nothing from `model`.
        if config_path.startswith("experiment/"):
            header["package"] = header.get("package") or "_global_"
        return ConfigResult(self.provider, f"{self.scheme()}://{self.path}", config, header)


class CoordbenchSearchPath(SearchPathPlugin):
    """However Hydra is pointed at our folder, it reads it as above. Other apps are left alone."""

    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        for entry in list(search_path.get_path()):
            folder = Path(entry.path.removeprefix("file://"))
            if (folder / "coordbench.yaml").is_file() and (folder / BASE).is_dir():
                entry.path = f"text://{folder}"
                search_path.append("coordbench", "tasks://")


def _is_whole_model(values: object) -> bool:
    return isinstance(values, dict) and values.keys() & {"name", "kind", "defaults"} == {"name"}
