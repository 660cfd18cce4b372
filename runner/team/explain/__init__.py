"""Which rule a team lost, and where. docs/explain.md is the manual."""

from runner.team.explain.explaining import add_explanation, require_rules

__all__ = ["add_explanation", "require_rules"]
