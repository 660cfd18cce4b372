"""A step is "JOB VERB NAMES…". A name that ends in ? is claimed shared. Each gives a snapshot."""

from track.bench import Bench, Job
from track.locks import LockError, LockTable


def play(bench, jobs, steps):
    table, seen = LockTable(Bench(bench)), []
    jobs = {job["name"]: Job(**job) for job in jobs}
    for step in steps:
        who, verb, *names = step.split()
        if verb == "request":
            names = [[(n.rstrip("?"), "shared" if n[-1] == "?" else "exclusive") for n in names]]
        try:
            result = getattr(table, verb)(jobs[who], *names)
        except LockError:
            result = "refused"
        held = {
            name: " ".join(sorted(n + "?" * (m == "shared") for n, m in table.held_by(job).items()))
            for name, job in jobs.items()
        }
        waits = {name: table.waiting_for(job) for name, job in jobs.items()}
        seen.append({
            "result": result,
            "held": {name: what for name, what in held.items() if what},
            "waits": {name: what for name, what in waits.items() if what},
        })
    return seen
