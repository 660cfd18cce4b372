def wall_minutes(pipeline, run, runners):
    """Runners take the jobs in the order given, and wait for a job's needs if they must."""
    free_at, done_at = [0] * runners, {}
    for name in run:
        job = pipeline.jobs[name]
        runner = free_at.index(min(free_at))
        start = max([free_at[runner], *(done_at.get(need, 0) for need in job.needs)])
        free_at[runner] = done_at[name] = start + job.minutes
    return max(free_at)
