"""Faults of a task or of its grading. None of them is ever an agent's score."""


class TaskError(Exception):
    """A task, or a request for one, is malformed. The message names the cause and the fix."""


class UnknownTaskError(TaskError, KeyError):
    """No task has this id."""

    __str__ = Exception.__str__  # KeyError would put quotes round the message.


class GraderError(Exception):
    """The checks or the container failed, so the workspace has no score."""
