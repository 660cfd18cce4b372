"""What a team's agents meet, apart from the task and the models, and whose team it is."""

from functools import lru_cache
from typing import Any

from generators.digest import digest
from leaderboard.submission.rules import stated
from runner.team.config import TeamConfig, TeamSettings
from runner.team.definitions import PUBLISHED_ROLES, built_in, built_in_role, is_same_role
from runner.team.protocol.prompts import samples
from runner.team.roster import Roster, usual_repair

PROTOCOL_VERSION = 1
"""Raise it when agents would meet something new that no template or setting shows."""
PUBLISHED_PROMPTS = "040bcb6488c917110cedfe9d029511082d08416ae3c6a20344b716433651398a"
"""Stands for all that the published roles are told. A test holds their texts to those it names."""


def team_content(config: TeamConfig) -> dict[str, Any]:
    """Without the settings of roles that take no part, so that those change no identity."""
    return _content(config.roster, config.team.model_dump_json())


def protocol_settings(config: TeamConfig) -> dict[str, Any]:
    """What the runs on one board share: `team`, with the limits of each published role."""
    roles = {
        name: config.team.limited(name, config.role.get(name) or built_in_role(name))
        for name in PUBLISHED_ROLES
    }
    senders = [name for name in roles if built_in_role(name).can("send_message")]
    return stated(config.team.model_dump(mode="json", exclude={"questions"})) | {
        "turns": {name: role.turns for name, role in roles.items()},
        "message_limit": {name: roles[name].message_limit for name in senders},
    }


def questions_allowed(config: TeamConfig) -> int | None:
    """It belongs to a team that asks, and not to the protocol, so one submission holds a curve."""
    return config.team.questions if config.roster.can("ask") else None


def protocol_digest(settings: dict[str, Any]) -> str:
    return digest([PROTOCOL_VERSION, PUBLISHED_PROMPTS, settings])


@lru_cache(maxsize=256)
def team_digest(roster: Roster) -> str | None:
    """Of the roles, where they are not the published ones. Those are limited by the protocol."""
    if _has_published_roles_alone(roster):
        return None
    return digest({name: role.model_dump(mode="json") for name, role in roster.members.items()})


@lru_cache(maxsize=256)
def condition_label(roster: Roster) -> str:
    """A changed team does not pass under the name of one that we ship."""
    name = roster.condition.name
    if (ours := built_in(name)) is None:
        return name
    is_same = ours.condition == roster.condition and all(
        is_same_role(role, roster.roles[each]) for each, role in ours.members.items()
    )
    return name if is_same else f"{name}-custom"


@lru_cache(maxsize=256)
def _content(roster: Roster, settings: str) -> dict[str, Any]:
    team = TeamSettings.model_validate_json(settings).model_dump(mode="json")
    condition, members = roster.condition, roster.members
    settings_met = {key: v for key, v in team.items() if key != "questions" or roster.can("ask")}
    asked = {role.asks for role in members.values()}
    limits = {
        "turns": {name: roster.turns(name) for name in members},
        "message_limit": {
            name: role.message_limit
            if roster.granted(name).can("send_message", "ask") or name in asked
            else None
            for name, role in members.items()
        },
        "repair_rounds": roster.repair_rounds if condition.on_fail else 0,
    }
    content = {
        "condition": condition.model_dump(mode="json", exclude={"on_fail", "enforced"}),
        "team": stated(settings_met) | limits,
        "prompts": PUBLISHED_PROMPTS,
        "version": PROTOCOL_VERSION,
    }
    if _has_published_roles_alone(roster):
        return content
    met = {name: _met_by(roster, name, team) for name in members}
    return content | {"prompts": digest([condition.on_fail, met])}


def _has_published_roles_alone(roster: Roster) -> bool:
    condition = roster.condition
    return (
        condition.enforced
        and condition.on_fail == usual_repair(condition.phases, roster.roles)
        and all(
            name in PUBLISHED_ROLES and is_same_role(role, built_in_role(name))
            for name, role in roster.members.items()
        )
    )


def _met_by(roster: Roster, name: str, team: dict[str, Any]) -> list[object]:
    """By the texts as they are sent. Templates that see the task count as they are written."""
    role, access = roster.roles[name], roster.granted(name).access
    rights = access.mounted, sorted(access.writes), sorted({*role.reads, *role.writes})
    own = role.turns, role.asks, roster.seat(name), role.opening, role.notice
    return [rights, own, samples(roster, name, team)]
