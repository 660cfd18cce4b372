"""Each task as an option of the group `task`.

They are not put in Hydra's ConfigStore, which it copies whole for every look at a group.
"""

from hydra.core.object_type import ObjectType
from hydra.plugins.config_source import ConfigResult, ConfigSource
from omegaconf import OmegaConf

from generators.registry import list_generators


class TaskConfigSource(ConfigSource):
    @staticmethod
    def scheme() -> str:
        return "tasks"

    def available(self) -> bool:
        return True

    def is_group(self, config_path: str) -> bool:
        return config_path.rstrip("/") in ("", "task")

    def is_config(self, config_path: str) -> bool:
        """Any name will do: it may be in `tasks_dir`, and the job says so if it is nowhere."""
        return config_path.startswith("task/")

    def load_config(self, config_path: str) -> ConfigResult:
        config = OmegaConf.create({"task": _task_id(config_path)})
        return ConfigResult(self.provider, self.full_path(), config, {"package": "_global_"})

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        if not config_path:
            return [] if results_filter == ObjectType.CONFIG else ["task"]
        return [] if results_filter == ObjectType.GROUP else list_generators()


def _task_id(config_path: str) -> str:
    return config_path.removeprefix("task/").removesuffix(".yaml")
