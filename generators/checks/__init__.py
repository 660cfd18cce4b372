"""All that a task's `checks.py` needs. See docs/writing-a-task.md."""

from generators.checks.batching import Batch, Cases
from generators.checks.comparing import CheckFailedError, Raised, expect, expect_equal, parse
from generators.checks.declaring import Params, goal, goal_for_each, guard, once
from generators.checks.variants import Trial, try_tests
from generators.checks.work import Work

__all__ = [
    "Batch",
    "Cases",
    "CheckFailedError",
    "Params",
    "Raised",
    "Trial",
    "Work",
    "expect",
    "expect_equal",
    "goal",
    "goal_for_each",
    "guard",
    "once",
    "parse",
    "try_tests",
]
