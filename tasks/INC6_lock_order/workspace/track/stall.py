def blockers(table, jobs):
    """For each job that is queueing, the other jobs that hold what it wants."""
    wanted = {job: table.waiting_for(job) for job in jobs}
    return {
        job: [other for other in jobs if other != job and name in table.held_by(other)]
        for job, name in wanted.items()
        if name
    }


def stalled(table, jobs):
    """The jobs that can never move, however long the others run."""
    stuck = blockers(table, jobs)
    while free := [job for job, others in stuck.items() if not stuck.keys() & set(others)]:
        for job in free:
            del stuck[job]
    return sorted(job.name for job in stuck)
