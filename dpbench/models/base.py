"""A model is a function from two prompts to a reply."""

import inspect
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class ModelResponse:
    """A reply with its token counts, for a model function that knows them."""

    text: str | None
    tokens_in: int | None = None
    tokens_out: int | None = None


Reply = str | ModelResponse | None


class ModelFunction(Protocol):
    def __call__(self, system_prompt: str, user_prompt: str, /) -> Reply | Awaitable[Reply]: ...


def validate_model_function(model_fn: object) -> None:
    """Raise TypeError unless the function can be called with two prompts."""
    if not callable(model_fn):
        raise TypeError(f"model_fn must be callable, not {type(model_fn).__name__}")
    try:
        inspect.signature(model_fn).bind("", "")
    except TypeError as error:
        raise TypeError(
            f"model_fn must take 2 arguments, the system prompt and the user prompt: {error}"
        ) from None
    except ValueError:
        pass  # Some compiled functions have no signature to check.
