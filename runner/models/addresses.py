"""A server's address that comes from the environment is part of a model's settings."""

from typing import TypeVar

from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import providers
from runner.models.hosts import address_in_environment

ModelT = TypeVar("ModelT", bound=ModelConfig)


def with_address(model: ModelT) -> ModelT:
    """The model with the address that the environment gives its provider, if it names none."""
    if model.kind != "litellm" or model.base_url:
        return model
    try:
        name = providers.full_name(model)
    except UserError:
        return model  # Its job says so, if the model takes part.
    if (url := address_in_environment(name)) is None:
        return model
    placed = model.model_copy(update={"base_url": url})
    if providers.full_name(placed) == name:
        return placed
    # At a given address, this name would mean OpenAI's protocol.
    if name != model.name:
        return placed.model_copy(update={"name": name, "label": model.label or model.name})
    return model.model_copy(update={"server": model.server or url})  # LiteLLM reads the variable.
