"""One attempt at a job, from its config on disk to its result."""

import errno
import traceback
import uuid
from functools import cache
from importlib.metadata import version
from typing import Any

from generators.errors import TaskError
from runner.errors import Cause, JobError, UserError
from runner.job import Job
from runner.planning.labels import Label
from runner.run import Run
from runner.secrets import scrub
from runner.store.config import write_config
from runner.store.files import write_atomically
from runner.store.folder import Attempt
from runner.store.result import Outcome, Result, now, write_result


async def play(job: Job[Any], attempt: Attempt, run: Run, label: Label) -> Result:
    """A fault of this job gives a result in `error`. One that would hit every job is raised."""
    started = now()
    if not attempt.is_finished:
        write_config(run.folder, job.stored_config(), job.stored_files())
    outcome, error, cause = Outcome(), None, None
    try:
        outcome = await job.run(run)
    except Exception as raised:
        error, cause = _job_error(raised, run)
    finally:
        run.close()
    result = Result(
        status="error" if error else "ok",
        error=error,
        cause=cause,
        run_id=attempt.result.run_id if attempt.result else uuid.uuid4().hex,
        identity=job.identity,
        attempt=attempt.number,
        benchmark=job.benchmark,
        title=label.name,
        agent=job.agent,
        agent_kind=job.agent_kind,
        condition=job.condition,
        config=job.stored_config(),
        started=started,
        finished=now(),
        provenance={"coordbench": _version(), "choices": label.choices}
        | job.provenance()
        | outcome.provenance,
        **outcome.model_dump(exclude={"provenance"}),
    )
    if not attempt.is_finished:
        write_result(run.folder, result)
    elif not error:  # A failure to extend or regrade a run never replaces its result.
        write_config(run.folder, job.stored_config(), job.stored_files())
        write_result(run.folder, result)
    return result


def _job_error(raised: Exception, run: Run) -> tuple[str, Cause | None]:
    errors = _leaves(raised)
    for error in errors:
        if isinstance(error, UserError | TaskError) or is_disk_fault(error):
            raise error from None
    first = errors[0]
    if not isinstance(first, JobError) or first.__cause__:
        write_atomically(
            run.folder / "error.log", scrub("".join(traceback.format_exception(first)))
        )
    if isinstance(first, JobError):
        return scrub(str(first)), first.cause
    return scrub(f"{type(first).__name__}: {first} (see error.log in the run's folder)"), None


def is_disk_fault(error: BaseException) -> bool:
    full = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO)
    return isinstance(error, OSError) and error.errno in full


def _leaves(error: BaseException) -> list[BaseException]:
    if isinstance(error, BaseExceptionGroup):
        return [leaf for inner in error.exceptions for leaf in _leaves(inner)]
    return [error]


@cache
def _version() -> str:
    return version("coordbench")
