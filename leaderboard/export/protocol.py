"""A team run's `team` settings, and which of them its agents met."""

from leaderboard.conditions import shape_of
from leaderboard.reading import Json
from leaderboard.submission.rules import USUAL

BY_ROLE = ("turns", "message_limit")


def team_settings(result: Json) -> Json:
    """With a limit for each published role, however it was typed. Format 1 stored just that."""
    settings: Json = result["provenance"].get("settings") or result["config"]["team"]
    return settings


def flat_settings(result: Json) -> Json:
    """`turns.planner` and so on, also for the roles of one's own that took part."""
    settings = USUAL | team_settings(result)
    flat = {key: value for key, value in settings.items() if not isinstance(value, dict)}
    roles = result["provenance"].get("roles") or {}
    asked = {role.get("asks") for role in roles.values()}
    for name, role in roles.items():
        flat[f"turns.{name}"] = role["turns"]
        if name in asked or {"send_message", "ask"} & set(role["tools"]):
            flat[f"message_limit.{name}"] = role["message_limit"]
    for key in BY_ROLE:
        if isinstance(limits := settings.get(key), dict):
            flat |= {f"{key}.{role}": limit for role, limit in limits.items()}
    return flat


def unmet_settings(result: Json) -> set[str]:
    """Those that could not have changed the run. The runner reuses it for each of their values."""
    team = shape_of(result["config"]["condition"])
    members = {*team["phases"], *team["on_fail"], *(result["provenance"].get("roles") or ())}
    matched = set(team["turns_of"])
    meeting = {"turns": members | matched, "message_limit": members}
    limits = (key.split(".", 1) for key in flat_settings(result) if key.startswith(BY_ROLE))
    unmet = {".".join(key) for key in limits if key[1:] and key[1] not in meeting[key[0]]}
    return unmet if team["on_fail"] or matched else unmet | {"repair_rounds"}


def serves_protocol(result: Json, other: Json) -> bool:
    """Whether a run is just what the other run's `team` settings would have given."""
    own, theirs = flat_settings(result), flat_settings(other)
    differing = {key for key in own if key not in theirs or own[key] != theirs[key]}
    # With equal settings, two protocols differ in their prompts.
    return bool(differing) and differing <= unmet_settings(result)
