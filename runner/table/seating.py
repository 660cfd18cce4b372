"""Who sits where at a mixed table, and what each seat used."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dpbench.forks import seat_name
from dpbench.limits import MOST
from dpbench.metrics import Tally
from dpbench.replies import Decision
from generators.digest import digest
from leaderboard.reading import Json
from runner.config.values import Values
from runner.errors import UserError
from runner.models.billing import billed_replies, total_cost
from runner.models.identity import model_identity, model_slug
from runner.table.config import TableConfig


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


class SeatUsage:
    """The calls and tokens behind one seat's decisions. A script has none."""

    def __init__(self) -> None:
        self._calls: list[tuple[int | None, int | None]] = []

    def add(self, decision: Decision) -> Decision:
        if (decision.latency_ms, decision.tokens_in, decision.tokens_out) != (None, None, None):
            self._calls.append((decision.tokens_in, decision.tokens_out))
        return decision

    def totals(self) -> Json:
        found: Json = {"calls": len(self._calls)}
        for side, key in enumerate(("tokens_in", "tokens_out")):
            tokens = Tally.of(call[side] for call in self._calls)
            found[key] = round(tokens.total) if tokens.count or not self._calls else None
        return found
