"""The `team` settings that a protocol states only where they are not the usual ones."""

from leaderboard.reading import Json

USUAL: Json = {
    "task_texts": "generated",
    "attestation": "required",
    "grader_seconds": None,
    "attester_runs": False,
    "remind": True,
    "done_anywhere": False,
    "history": "native",
    "messages_shown": "all",
    "forward_plan": False,
    "forward_attestation": True,
    "repair_unattested": False,
    "repair_unplanned": True,
    "undo_repairs": False,
}
"""Part of the format: it is what an absent key means, whatever `conf/` holds."""

ORIGINAL: Json = {
    "task_texts": "static",
    "attestation": "graded",
    "grader_seconds": 60,
    "attester_runs": True,
    "remind": False,
    "done_anywhere": True,
    "history": "text",
    "messages_shown": "addressed",
    "forward_plan": True,
    "forward_attestation": False,
    "repair_unattested": True,
    "repair_unplanned": False,
    "undo_repairs": True,
    "repeats_after_warning": None,
    "time_limit_sec": 86400,
}
"""With these a run follows the original's harness, as `+experiment=teambench_original` does."""


def stated(settings: Json) -> Json:
    """So a run that predates one of these keys keeps its identity and its protocol."""
    return {key: v for key, v in settings.items() if key not in USUAL or v != USUAL[key]}


def follows_original(settings: Json) -> bool:
    return ORIGINAL.items() <= (USUAL | settings).items()
