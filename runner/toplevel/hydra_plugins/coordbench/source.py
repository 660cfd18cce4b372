"""Config folders whose files may have a byte order mark, which hides Hydra's `@package` line."""

from pathlib import Path

import yaml
from hydra._internal.core_plugins import file_config_source
from hydra.plugins.config_source import ConfigLoadError, ConfigResult
from omegaconf import OmegaConf

from runner.errors import UserError
from runner.text import read_text


class TextConfigSource(file_config_source.FileConfigSource):
    @staticmethod
    def scheme() -> str:
        return "text"

    def load_config(self, config_path: str) -> ConfigResult:
        path = Path(self.path, self._normalize_file_name(config_path))
        if not path.is_file():
            raise ConfigLoadError(f"Config not found: {path}")
        text = read_text(path)
        try:
            config = OmegaConf.create(text)
        except yaml.MarkedYAMLError as error:  # Its own text quotes the line, which may hold a key.
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise UserError(f"{path}, line {line}, is not YAML: {error.problem}.") from None
        header = self._get_header_dict(text)
        if config_path.startswith("experiment/"):
            header["package"] = header.get("package") or "_global_"
        return ConfigResult(self.provider, f"{self.scheme()}://{self.path}", config, header)
