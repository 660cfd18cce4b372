"""Config folders, read as all our YAML is: in any editor's encoding, bounded, and as typed."""

from pathlib import Path

from hydra._internal.core_plugins import file_config_source
from hydra.plugins.config_source import ConfigLoadError, ConfigResult
from omegaconf import OmegaConf
from omegaconf._utils import get_yaml_loader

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
        if config_path.startswith("experiment/"):
            header["package"] = header.get("package") or "_global_"
        return ConfigResult(self.provider, f"{self.scheme()}://{self.path}", config, header)
