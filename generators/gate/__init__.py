"""The gate: proves that a task is sound, and that it cannot be done without its spec."""

from generators.gate.cache import Cache
from generators.gate.report import Failure, Report
from generators.gate.running import validate, validate_many

__all__ = ["Cache", "Failure", "Report", "validate", "validate_many"]
