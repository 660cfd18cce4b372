"""The published team conditions, and how any other is told from them."""

from leaderboard.submission.reading import Json

_TEAM = ["planner", "executor", "verifier"]


def _shape(phases: list[str], attested_by: str | None, **more: object) -> Json:
    on_fail = phases[-2:] if phases[-2:] == _TEAM[-2:] else []
    usual = {"on_fail": on_fail, "scripted": {}, "turns_of": [], "enforced": True}
    return {"phases": phases, "attested_by": attested_by, **usual, **more}


PUBLISHED = {
    "oracle": _shape(["oracle"], "oracle"),
    "restricted": _shape(["restricted"], "restricted"),
    "team_no_plan": _shape(_TEAM[1:], "verifier"),
    "team_no_verify": _shape(_TEAM[:2], None),
    "full": _shape(_TEAM, "verifier"),
    "relay": _shape(_TEAM, "verifier", scripted={"planner": "relay"}),
    "oracle_matched": _shape(["oracle"], "oracle", turns_of=_TEAM),
}
"""Part of the submission format: these names mean these teams, whatever `conf/` holds."""


def shape_of(condition: Json) -> Json:
    """A stored condition without its name. Format 1 has no `on_fail` and no `enforced`."""
    shape = _shape(condition["phases"], condition["attested_by"])
    return {key: condition.get(key, value) for key, value in shape.items()}


def attestation_is_due(document: Json, run: Json) -> bool:
    """A submission of format 1 defines no condition, so a custom one's run is taken at its word."""
    name = run["condition"]
    if known := PUBLISHED.get(name) or document.get("conditions", {}).get(name):
        return known["attested_by"] is not None
    return bool(run["score"]["attestation"] != "not_due")
