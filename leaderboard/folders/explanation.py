"""Where a team run's explanation is stored, and what it counts. docs/explain.md defines each."""

EXPLANATION = "reports/explanation.json"
STATES = ("kept", "guessed", "distorted", "broken")
"""Each rule is in one of these."""
COUNTS = ("rules", *STATES, "repaired", "waved_through")
