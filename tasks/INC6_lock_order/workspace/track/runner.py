from collections import deque

from track.bench import Job
from track.locks import LockError


class Run:
    def __init__(self, assay):
        self.job = Job(**assay["job"])
        self.steps = deque(assay["steps"])
        self.busy_until = 0


def run_assays(table, assays):
    """Yields (minute, job's name, news), until every assay has ended or none can move."""
    runs, minute = [Run(assay) for assay in assays], 0
    while runs:
        ready = [run for run in runs if not table.waiting_for(run.job)]
        if not ready:
            for run in runs:
                yield minute, run.job.name, f"STUCK waiting for {table.waiting_for(run.job)}"
            return
        for run in ready:
            if minute >= run.busy_until and (ending := _step(table, run, minute)):
                table.finish(run.job)
                runs.remove(run)
                yield minute, run.job.name, ending
        minute += 1


def _step(table, run, minute):
    """How the assay ended, if it did."""
    if not run.steps:
        return "done"
    verb, argument = run.steps.popleft()
    try:
        if verb == "work":
            run.busy_until = minute + argument
        elif verb == "request":
            table.request(run.job, [tuple(claim) for claim in argument])
        else:
            table.release(run.job, argument)
    except LockError as error:
        return f"failed: {error}"
    return None
