"""The models of one sweep, each made once."""

from collections.abc import Iterable

from runner.config.schema import JobConfig, ModelConfig
from runner.models import providers
from runner.models.base import Model
from runner.models.budget import Meter
from runner.models.caller import Caller
from runner.models.sender import ProviderLimits, Sender
from runner.models.slots import MOST, USUAL, Slots
from runner.models.throttle import Throttle


class ModelPool:
    def __init__(self, settings: JobConfig, meter: Meter) -> None:
        self._settings, self._meter = settings, meter
        self._models: dict[str, Model] = {}
        self._callers: dict[str, Caller] = {}
        self._provider_limits: dict[object, ProviderLimits] = {}

    def check_keys(self, configs: Iterable[ModelConfig]) -> None:
        """Quick, unlike `load`, so that a missing key is reported at once."""
        for config in configs:
            if config.kind == "litellm":
                providers.api_key(config)

    def load(self, configs: Iterable[ModelConfig]) -> None:
        """Fail now if any model cannot be called, and not after another has been paid."""
        for config in configs:
            if not config.is_free:
                self._model(config)

    def caller(self, config: ModelConfig, threads: int) -> Caller:
        """`threads` is how many calls a user's function gets at once, unless they ask for more."""
        key = config.model_dump_json()
        if key not in self._callers:
            limits = self._limits(config, threads)
            sender = Sender(self._model(config), config, limits, self._meter)
            self._callers[key] = Caller(sender, config, self._meter)
        return self._callers[key]

    def forget(self, conversation: str) -> None:
        for caller in self._callers.values():
            caller.forget(conversation)
        for model in self._models.values():
            if forget := getattr(model, "forget", None):
                forget(conversation)

    async def close(self) -> None:
        for model in self._models.values():
            await model.close()

    def _model(self, config: ModelConfig) -> Model:
        key = config.model_dump_json()
        if key not in self._models:
            self._models[key] = make_model(config)
        return self._models[key]

    def _limits(self, config: ModelConfig, threads: int) -> ProviderLimits:
        is_python = config.kind == "python"
        key = config.target if is_python else (providers.provider(config), config.base_url)
        if key not in self._provider_limits:
            if fixed := self._settings.concurrency or (threads if is_python else None):
                slots = Slots(fixed, fixed)
            else:  # Calls that queue at the server must not come near their time-out.
                slots = Slots(USUAL, MOST, config.timeout / 5)
            self._provider_limits[key] = ProviderLimits(
                slots, Throttle(self._settings.rpm, self._settings.tpm)
            )
        return self._provider_limits[key]


def make_model(config: ModelConfig) -> Model:
    if config.kind == "python":
        from runner.models.python import PythonModel

        return PythonModel(config)
    from runner.models.hosted import HostedModel

    return HostedModel(config)
