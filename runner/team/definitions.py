"""From the files of a team, and the overrides of them, to its checked condition and roles."""

import json
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple, Protocol

import yaml
from pydantic import ValidationError

from runner.config.schema import NAMING_KEYS
from runner.errors import UserError
from runner.resources import data_dir
from runner.sandbox import TARGETS
from runner.team.config import LIMITS, TeamSettings
from runner.team.protocol.prompts import TemplateError, samples
from runner.team.roles import Role, TeamCondition
from runner.team.roster import Roster, usual_repair
from runner.text import suggest

PUBLISHED_ROLES = ("planner", "executor", "verifier", "oracle", "restricted")
"""Those of the five conditions. Their limits are part of the protocol that a board shares."""


class Files(Hashable, Protocol):
    """The config groups, as `runner.config.groups.Groups` reads them."""

    @property
    def options(self) -> Callable[[str], list[str]]: ...

    @property
    def read(self) -> Callable[[str, str], tuple[str, Any]]: ...


class _BuiltIn:
    """Our own files, whatever the user's folders replace."""

    @staticmethod
    @cache
    def options(group: str) -> list[str]:
        return sorted(path.stem for path in (data_dir("conf") / group).glob("*.yaml"))

    @staticmethod
    @cache
    def read(group: str, option: str) -> tuple[str, Any]:
        path = data_dir("conf") / group / f"{option}.yaml"
        return str(path), yaml.load(
            path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        )


BUILT_IN: Files = _BuiltIn()


def with_definitions(values: Mapping[str, Any], files: Files = BUILT_IN) -> dict[str, Any]:
    """The values with a whole `condition`, and with each role that it needs under `role`."""
    team = values["team"] if isinstance(values.get("team"), Mapping) else {}
    given = json.dumps([values.get("condition"), values.get("role") or {}, team], default=str)
    condition, roles = _define(given, files)
    return {**values, "condition": condition, "role": roles}


def with_seats(values: Mapping[str, Any], files: Files = BUILT_IN) -> dict[str, Any]:
    """The defined values with a model in each seat of the team, and of the published teams."""
    given, roles = dict(values.get("roles") or {}), values["role"]
    roster = Roster(values["condition"], roles, 0)
    published = [built_in_role(name).model or name for name in PUBLISHED_ROLES]
    for name in given.keys() - {*published, *roster.seats}:
        definer = _Definer(files, {}, {})
        if seat := (roles.get(name) or definer.role(name, f"roles.{name}")).model:
            raise UserError(
                f"the role {name} takes the model of the {seat}.\n"
                f"Set roles.{seat}, or give it a model of its own with role.{name}.model=null."
            )
    model = values.get("model")
    if not (model and model.keys() & NAMING_KEYS):
        if empty := [seat for seat in roster.seats if seat not in given]:
            raise UserError(f"no model is named for the {empty[0]}.\nAdd one, as in model=mock.")
        model = given[next((s for s in map(roster.seat, roster.workers) if s in given), min(given))]
    seats = dict.fromkeys([*published, *roster.seats], model)
    return {**values, "model": model, "roles": seats | given}


@cache
def built_in(condition: str) -> Roster | None:
    """A team condition as we ship it."""
    is_known = condition in BUILT_IN.options("condition")
    values = BUILT_IN.read("condition", condition)[1] if is_known else {}
    if "phases" not in values:
        return None
    defined = with_definitions({"condition": values})
    return Roster(defined["condition"], defined["role"], 0)


@cache
def built_in_role(name: str) -> Role:
    return _Definer(BUILT_IN, {}, {}).role(name)


def is_same_role(one: Role, other: Role) -> bool:
    """But for the limits, which a user sets without changing the team."""
    return all(value == getattr(other, key) for key, value in one if key not in LIMITS)


@lru_cache(maxsize=256)
def _define(given: str, files: Files) -> tuple[TeamCondition, dict[str, Role]]:
    """Thousands of jobs have the same few teams."""
    values, overrides, team = json.loads(given)
    limited = [name for key in LIMITS if isinstance(team.get(key), Mapping) for name in team[key]]
    place = f"condition {values.get('name')}"
    definer = _Definer(files, _by_role(values.pop("role", {}), place), _by_role(overrides))
    if values.get("attested_by") is None:
        values["on_fail"] = []  # Nobody gives a verdict.
    try:
        condition = TeamCondition.model_validate(values)
    except ValidationError as error:
        raise UserError(_explain(error, TeamCondition, lambda _: place)) from None
    names = [*condition.phases, *condition.on_fail]
    roles = {name: definer.role(name, place) for name in [*names, *condition.turns_of]}
    for name in dict.fromkeys(names):
        if roles[name].can("ask"):
            asked = roles[name].asks or next((other for other in names if other != name), name)
            roles[name] = roles[name].model_copy(update={"asks": asked})
            roles[asked] = roles.get(asked) or definer.role(asked, definer.source(name, "asks"))
    for name in sorted({*PUBLISHED_ROLES, *definer.of_condition, *overrides, *limited} - {*roles}):
        role = definer.role(name)
        # Of the roles that take no part, only a change to the published ones concerns a run.
        roles |= {name: role} if name in PUBLISHED_ROLES and role != built_in_role(name) else {}
    if "on_fail" not in values:
        repair = usual_repair(condition.phases, roles)
        condition = condition.model_copy(update={"on_fail": repair})
    _require_playable(Roster(condition, roles, 0), definer, place)
    with suppress(ValidationError):  # Wrong settings are reported with the rest of the config.
        _require_sound_templates(condition, roles, TeamSettings.model_validate(team), definer)
    return condition, roles


class _Layer(NamedTuple):
    source: str
    values: Mapping[str, Any]


@dataclass
class _Definer:
    """A role is its file, under the condition's changes, under the user's."""

    files: Files
    of_condition: Mapping[str, Any]
    of_user: Mapping[str, Any]

    def role(self, name: str, named_in: str = "the config") -> Role:
        values = {key: value for _, layer in self._layers(name) for key, value in layer.items()}
        if "prompt" not in values and name not in (known := self.files.options("role")):
            raise UserError(
                f"{named_in} names the role {name}, and there is no role/{name}.yaml.\n"
                f"{suggest(name, known)} Your own roles go in DIR/role/, with --config-dir DIR."
            )
        try:
            role = Role.model_validate(values)
        except ValidationError as error:
            raise UserError(_explain(error, Role, lambda key: self.source(name, key))) from None
        # One way to write each thing, so that equal roles are equal.
        readable = (*TARGETS, "interface")
        plain = {
            "reads": tuple(x for x in readable if x in role.reads and x not in role.writes),
            "writes": tuple(x for x in TARGETS if x in role.writes),
            "tools": tuple(dict.fromkeys(role.tools)),
            "model": None if role.model == name else role.model,
        }
        return role.model_copy(update=plain)

    def source(self, name: str, key: str) -> str:
        """Where the key was last set, or else where it belongs."""
        layers = list(self._layers(name))
        return next((s for s, values in reversed(layers) if key in values), layers[0].source)

    def _layers(self, name: str) -> Iterator[_Layer]:
        given = {"condition.role": self.of_condition.get(name), "role": self.of_user.get(name)}
        changes = {k: {"option": v} if isinstance(v, str) else v or {} for k, v in given.items()}
        options = [own["option"] for own in changes.values() if "option" in own]
        if options or name in self.files.options("role"):
            yield from self._file(options[-1] if options else name, ())
        for key, own in changes.items():
            if rest := {k: value for k, value in own.items() if k != "option"}:
                yield _Layer(f"{key}.{name}", rest)

    def _file(self, option: Any, within: tuple[str, ...]) -> Iterator[_Layer]:
        """After the files that its `defaults` list names."""
        if option not in (known := self.files.options("role")) or option in within:
            fault = "includes itself" if option in within else "does not exist"
            raise UserError(f"role/{option}.yaml {fault}.\n{suggest(str(option), known)}")
        path, values = self.files.read("role", option)
        if not isinstance(values, Mapping) or not isinstance(values.get("defaults", []), list):
            raise UserError(f"{path} is no role.\nGive it the keys prompt, reads and tools.")
        for base in values.get("defaults", []):
            yield from () if base == "_self_" else self._file(base, (*within, option))
        yield _Layer(path, {key: value for key, value in values.items() if key != "defaults"})


def _by_role(value: Any, place: str = "the config") -> Mapping[str, Any]:
    is_by_role = isinstance(value, Mapping) and "prompt" not in value
    if is_by_role and all(isinstance(each, Mapping | str) for each in value.values()):
        return dict(value)
    raise UserError(
        f"{place}: `role` must say which role it changes.\n"
        "Write role.NAME.KEY=VALUE, or role.NAME=OPTION for another file of role/."
    )


def _require_playable(roster: Roster, definer: _Definer, place: str) -> None:
    condition = roster.condition

    def refuse(name: str, key: str, fault: str) -> UserError:
        return UserError(f"{definer.source(name, key)}: `{key}` is wrong in {place}.\n{fault}")

    if (name := condition.attested_by) and not roster.roles[name].can("submission"):
        raise refuse(name, "writes", f"The {name} attests, so add submission.")
    for name in condition.on_fail[:1]:
        if not roster.roles[name].can("messages"):
            raise refuse(name, "reads", f"The {name} must learn why it failed, so add messages.")
    for name in condition.scripted:
        if name not in roster.members or not roster.roles[name].can("spec"):
            raise UserError(f"{place}: `scripted` needs a role of the team that reads the spec.")
    for name, role in roster.members.items():
        if role.writes and not role.can("write", "run"):
            raise refuse(name, "tools", f"The {name} writes {role.writes[0]}, so add write or run.")
        if role.model:
            owner = roster.roles.get(role.model) or definer.role(
                role.model, f"{definer.source(name, 'model')}: `model`"
            )
            if owner.model:
                raise refuse(name, "model", f"Name the {owner.model}, whose model that is.")
        if role.asks and not role.can("ask"):
            raise refuse(name, "asks", "Add ask to the role's tools, or set asks to null.")
        if role.asks == name or role.asks in condition.scripted:
            raise refuse(name, "asks", "Name another role, which a model fills.")
        if role.asks in roster.members and not roster.roles[role.asks].can("messages"):
            raise refuse(role.asks, "reads", f"The {name} asks this role, so add messages.")


def _require_sound_templates(
    condition: TeamCondition, roles: dict[str, Role], team: TeamSettings, definer: _Definer
) -> None:
    roster = team.roster(condition, roles)
    for name in roster.members:
        try:
            samples(roster, name, team.model_dump())
        except TemplateError as error:
            source = definer.source(name, error.key)
            raise UserError(f"{source}: `{error.key}` is wrong.\n{error}.") from None


def _explain(error: ValidationError, schema: Any, source: Callable[[str], str]) -> str:
    fault = error.errors()[0]
    key = str(fault["loc"][0]) if fault["loc"] else ""
    reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it must")
    if fault["type"] == "extra_forbidden":
        return f"{source(key)}: there is no key `{key}`.\n{suggest(key, schema.model_fields)}"
    if fault["type"] == "missing":
        return f"{source(key)}: `{key}` is not set.\nAdd it. docs/teams.md has an example."
    if not key:
        return f"{source(key)} is wrong: {reason}."
    return f"{source(key)}: `{key}` cannot hold {fault['input']!r:.60}: {reason}."
