"""`seats=[A,B,…]`, which is short for `roles.P0=A roles.P1=B …` and the table's size."""

from collections.abc import Callable, Mapping

from dpbench.forks import seat_name
from runner.config.foreign import foreign_in
from runner.config.values import Values, merged
from runner.errors import UserError

_JOBS_MODEL = "model"
_WHICH = ("kind", "name", "target", "path")
_OF_ONE_MODEL = ("label", "served_as", "price_in", "price_out", "price_cached")


def with_seats(values: Values, option: str | None, compose: Callable[[str], Values]) -> Values:
    """Each seat gets its whole model. `option` is that of `model=`, and `compose` reads one.

    If no model is named, `model.KEY` changes every seat that is not scripted.
    """
    seats, model, roles = values.get("seats"), values.get("model") or {}, values.get("roles") or {}
    condition = values.get("condition")
    if seats is None or not all(isinstance(part, Mapping) for part in (model, roles, condition)):
        return values
    if values["condition"].get("benchmark") != "dpbench":  # Another may have a key of this name.
        return values
    names = _names(seats, values.get("philosophers"))
    is_named = bool(option or model.keys() & _WHICH)
    if _JOBS_MODEL in names and not is_named:
        return values  # Each scripted agent will be tried as the model.

    def resolved(name: str) -> Values:
        if name in (_JOBS_MODEL, option):
            return dict(model)
        own: Values = compose(name).get("model") or {}
        return own if is_named or own.get("kind") == "scripted" else merged(own, model)

    seated = {}
    for seat, name in enumerate(names):
        own = roles.get(seat_name(seat))
        # A whole model is a stored run's or a file's, and gives way.
        own = dict(own) if isinstance(own, Mapping) and "kind" not in own else {}
        seated[seat_name(seat)] = merged(resolved(own.pop("option", name)), own)
    live = {name for name in names if resolved(name).get("kind") != "scripted"}
    for key in sorted(model.keys() & _OF_ONE_MODEL) if len(live) > 1 and not is_named else ():
        raise UserError(
            f"model.{key} would be that of {' and '.join(sorted(live))} alike.\n"
            f"Set it for each seat that needs it, as in roles.P0.{key}=…"
        )
    if not {_JOBS_MODEL, option} & set(names):
        if is_named and not foreign_in(model.get("kind")):
            raise UserError(
                f"model={option or model.get('name') or model.get('target')} has no seat.\n"
                "Write `model` where it sits, as in seats=[model,greedy,greedy], or leave it out."
            )
        model = min(seated.values(), key=lambda one: one.get("kind") == "scripted")
    others = {seat: own for seat, own in roles.items() if not foreign_in(own)}
    return values | {"model": model, "roles": others | seated, "philosophers": len(names)}


def _names(seats: object, philosophers: object) -> list[str]:
    if foreign_in(seats):
        raise UserError("the stored run names model files with `seats`.\nRemove that key from it.")
    if not isinstance(seats, list) or not seats[1:] or not all(isinstance(n, str) for n in seats):
        raise UserError(
            "seats needs a list with the name of a model for each of two or more seats.\n"
            "Write it in quotes, as in 'seats=[gpt-5.2,greedy,greedy]'."
        )
    if philosophers not in (None, len(seats)):
        raise UserError(
            f"seats names {len(seats)} seats, and the table has {philosophers}.\n"
            f"Name one model for each seat, or set philosophers={len(seats)}."
        )
    return seats
