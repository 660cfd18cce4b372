"""Who sits where at a mixed table, and what each seat used."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dpbench.forks import seat_name
from dpbench.limits import MOST
from generators.digest import digest
from leaderboard.reading import Json
from runner.config.schema import ModelConfig, Settings
from runner.config.values import Values, validated
from runner.errors import UserError
from runner.models.billing import billed_replies, total_cost
from runner.models.identity import model_identity, model_slug
from runner.table.config import Seats, TableConfig


class _SeatsFirst(Settings):
    roles: Seats
    model: ModelConfig


def with_every_seat(values: Values) -> Values:
    """A seat with no model of its own takes `model`. If all have it, the table is not mixed."""
    roles, size = values.get("roles"), values.get("philosophers")
    size = TableConfig.model_fields["philosophers"].default if size is None else size
    if not (isinstance(roles, Mapping) and isinstance(size, int) and size <= MOST["philosophers"]):
        return values  # The schema says what is wrong, if anything is.
    seats = [seat_name(seat) for seat in range(size)]
    for name in sorted(roles.keys() - set(seats)):
        raise UserError(
            f"there is no setting roles.{name} at a table, whose seats are P0 to P{size - 1}.\n"
            "Name one of those, or list every seat's model with seats=[…]."
        )
    models = [roles.get(seat, values["model"]) for seat in seats]
    if values.get("seats") and "model" not in values["seats"]:
        # `model` is then a copy of a seat's, and a fault in it should be named as it was typed.
        validated({"roles": roles, "model": values["model"]}, _SeatsFirst)
    if all(model == values["model"] for model in models):
        return values | {"roles": None}
    return values | {"roles": dict(zip(seats, models, strict=True))}


def agents_of(config: TableConfig) -> dict[str, Json]:
    """A model's short name follows from its identity, and gets a number if another has it too."""
    agents: dict[str, Json] = {}
    alike: dict[str, list[str]] = {}
    for seat, model in config.mixed.items():
        name = model_slug(model).replace(".", "-")
        identity = digest([model_identity(model), model.max_tokens_cap])
        if identity not in (known := alike.setdefault(name, [])):
            known.append(identity)
        name += f"-{known.index(identity) + 1}" * (identity != known[0])
        agents[seat] = {"title": model.title, "kind": model.agent_kind, "model": name}
    return agents


def seat_costs(config: TableConfig, folder: Path) -> dict[str, float | None]:
    paid: dict[str, list[Any]] = {seat: [] for seat in config.mixed}
    for position, reply in billed_replies(folder):
        paid[seat_name(int(position["seat"]))].append(reply)
    return {seat: total_cost(paid[seat], model) for seat, model in config.mixed.items()}
