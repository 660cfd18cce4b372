"""The three ways in which work stops. None of them is ever scored as an agent's behaviour."""


class UserError(Exception):
    """Something that only the user can mend. It stops the sweep, and names the cause and fix."""


class JobError(Exception):
    """A fault of a provider, of Docker or of a grader. The job is `error`; the others go on."""


class BudgetSpentError(UserError):
    """The sweep has spent `budget_usd`. Calls in flight finish, and no new one starts."""
