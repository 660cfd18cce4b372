"""The published team conditions, and how any other is told from them."""

from collections.abc import Iterable

from leaderboard.interview import allowance_of
from leaderboard.reading import Json

CONDITIONS = ("oracle", "restricted", "team_no_plan", "team_no_verify", "full")
"""The paper's five. Tables show them in this order, and then our two controls."""
ORACLE, RESTRICTED, NO_PLANNER, NO_VERIFIER, FULL = CONDITIONS
RELAY, MATCHED_ORACLE = "relay", "oracle_matched"
SEATS = ("planner", "executor", "verifier")
"""Those of the full team."""
SHARED_SEAT = SEATS[1]
"""It works in every published condition, and its model also fills the solo roles."""
TITLES = {
    ORACLE: "Oracle",
    RESTRICTED: "Restricted",
    NO_PLANNER: "No Planner",
    NO_VERIFIER: "No Verifier",
    FULL: "Full team",
    RELAY: "Relay",
    MATCHED_ORACLE: "Matched Oracle",
}
_TEAM = list(SEATS)


def _shape(phases: list[str], attested_by: str | None, **more: object) -> Json:
    on_fail = phases[-2:] if phases[-2:] == _TEAM[-2:] else []
    usual = {"on_fail": on_fail, "scripted": {}, "turns_of": [], "enforced": True}
    return {"phases": phases, "attested_by": attested_by, **usual, **more}


PUBLISHED = {
    ORACLE: _shape(["oracle"], "oracle"),
    RESTRICTED: _shape(["restricted"], "restricted"),
    NO_PLANNER: _shape(_TEAM[1:], "verifier"),
    NO_VERIFIER: _shape(_TEAM[:2], None),
    FULL: _shape(_TEAM, "verifier"),
    RELAY: _shape(_TEAM, "verifier", scripted={"planner": "relay"}),
    MATCHED_ORACLE: _shape(["oracle"], "oracle", turns_of=_TEAM),
}
"""Part of the submission format: these names mean these teams, whatever `conf/` holds."""


def condition_order(name: str) -> tuple[int, int, str]:
    return (*TITLES, name).index(name), allowance_of(name) or 0, name


def in_order(conditions: Iterable[str]) -> list[str]:
    return sorted(set(conditions), key=condition_order)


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
