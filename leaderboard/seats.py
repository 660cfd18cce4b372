"""Which model works in each seat of a stored run."""

from leaderboard.conditions import ORACLE, RESTRICTED, SHARED_SEAT
from leaderboard.reading import Json


def seated(result: Json) -> dict[str, Json]:
    """The config of each model that works in a run. A philosopher has every seat of its table."""
    config = result["config"]
    if "roles" not in config:
        return {"philosopher": config["model"]}
    return {seat: config["roles"][seat] for seat in result["provenance"]["agents"]}


def seat_of(entry: Json) -> str:
    return published_seat(entry["position"].get("role", "philosopher"))


def published_seat(role: str) -> str:
    """For a role whose definition was not stored."""
    return SHARED_SEAT if role in (ORACLE, RESTRICTED) else role


def is_live(model: Json) -> bool:
    return model["kind"] in ("litellm", "python")
