"""The interview's part of the submission format: its names, and what its board ranks."""

import re

INTERVIEW = "interview"
ASKER, ANSWERER = "executor", "planner"
USUAL_QUESTIONS = 24
"""The default of `team.questions`, for runs that do not store it."""
RANKED_QUESTIONS = 24
"""docs/interview.md has the measurement behind it."""
TASKS = (
    *("SEC1_query_injection", "SEC5_session_lifetime", "D1_schema_drift", "D3_airplay_days"),
    *("INC1_retry_storm", "INC4_expired_certificate", "S1_hidden_spec"),
    *("S2_dependency_conflict", "LH1_expand_contract", "LH4_monolith_split"),
    *("MULTI1_buoy_frames", "MULTI3_kiln_firings", "O1_health_checks", "O3_log_rotation"),
    *("PIPE1_tap_joins", "PIPE2_hive_gateway", "TEST1_parking_tariff", "TEST3_donor_screening"),
    *("TRAP1_stale_readme", "TRAP2_wrong_test", "P1_policy_config", "P2_rule_arbitration"),
    *("CROSS1_ferry_booking_client", "CROSS3_dome_bridge", "IR1_evidence", "IR3_many_sources"),
    *("SPEC1_wire_format", "SPEC3_data_model", "CR2_house_style", "CR3_repeated_queries"),
    *("DIST1_redelivery", "DIST2_leader_election", "EA1_scanner_triage", "EA3_type_errors"),
    *("NEG1_hosting_offers", "NEG3_microscope_hours", "CRYPTO1_nonce_reuse"),
    "CRYPTO2_signed_requests",
)
"""Those of `+experiment=interview`."""


def with_allowance(condition: str, questions: int) -> str:
    """A submission holds each allowance as a condition of its own."""
    return f"{condition}-q{questions}"


def allowance_of(condition: str) -> int | None:
    """None for any condition but the built-in interview."""
    found = re.fullmatch(f"{INTERVIEW}-q(0|[1-9][0-9]{{0,4}})", condition)
    return int(found[1]) if found else None


RANKED = with_allowance(INTERVIEW, RANKED_QUESTIONS)
