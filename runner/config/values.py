"""Nested plain values: merging, setting by a dotted key, resolving, and validating."""

from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from runner import secrets
from runner.config.overrides import REMOVE
from runner.errors import UserError
from runner.text import suggest

Values = dict[str, Any]
ModelT = TypeVar("ModelT", bound=BaseModel)

TO_PLAY = "to play"
"""Tells a validator to hold the limits, which do not apply to a stored result."""


def merged(base: Mapping[str, Any], top: Mapping[str, Any]) -> Values:
    """Neither argument is changed."""
    result = dict(base)
    for key, value in top.items():
        if value is REMOVE:
            result.pop(key, None)
        elif isinstance(value, Mapping):
            below = result.get(key)
            result[key] = merged(below if isinstance(below, Mapping) else {}, value)
        else:
            result[key] = value
    return result


def nested(dotted_key: str, value: Any) -> Values:
    first, dot, rest = dotted_key.partition(".")
    return {first: nested(rest, value) if dot else value}


def validated(values: Values, schema: type[ModelT]) -> ModelT:
    try:
        return schema.model_validate(values, context=TO_PLAY)
    except ValidationError as error:
        raise UserError(_explain(error.errors()[0], schema, values)) from None


def keys_of(schema: type[BaseModel], prefix: str = "") -> list[str]:
    """Every dotted key that a schema accepts."""
    keys = []
    for name, field in schema.model_fields.items():
        keys.append(prefix + name)
        for kind in (field.annotation, *get_args(field.annotation)):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                keys += keys_of(kind, f"{prefix}{name}.")
    return keys


def _explain(fault: Mapping[str, Any], schema: type[BaseModel], values: Any) -> str:
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "extra_forbidden":
        known = [*keys_of(schema), "experiment", "seeds", "table", "model.api_key"]
        if key.startswith("roles."):  # A role's model has the keys of `model`.
            known = [k.replace("model", key.rpartition(".")[0], 1) for k in known if "model." in k]
        return f"there is no setting {key} for this benchmark.\n{suggest(key, known)}"
    if fault["type"] == "missing":
        return f"{key} is not set.\nSet it with {key}=…"
    parts = []
    for part in fault["loc"]:  # Drops the name of a union's member.
        if isinstance(values, Mapping) and part in values:
            parts.append(str(part))
            values = values[part]
    key = ".".join(parts)
    reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it must")
    reason = reason.split(", unable to")[0].split(", got a")[0].rstrip(".")
    if isinstance(fault["input"], Mapping) or secrets.is_secret_name(key):
        return f"{key} is wrong: {reason}." if key else f"{reason}."
    return f"{key}={fault['input']} is wrong: {reason}."
