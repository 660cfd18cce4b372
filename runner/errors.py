"""The three ways in which work stops. None of them is ever scored as an agent's behaviour."""

from typing import Literal

Cause = Literal["filtered", "prompt_cut", "other_model", "model_changed"]


class UserError(Exception):
    """Something that only the user can mend. It stops the sweep, and names the cause and fix."""


class JobError(Exception):
    """A fault of a provider, of Docker or of a grader. The job is `error`; the others go on."""

    def __init__(self, text: str = "", cause: Cause | None = None) -> None:
        super().__init__(text)
        self.cause = cause


class BudgetSpentError(UserError):
    """The sweep has spent `budget_usd`. Calls in flight finish, and no new one starts."""
