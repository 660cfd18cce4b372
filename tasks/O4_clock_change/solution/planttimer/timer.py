«% extends "workspace/planttimer/timer.py" %»
«% block due %»
        since = previous + INSTANT
«% if missed == "recent" %»
        since = max(since, now - timedelta(minutes=«stale_minutes»))
«% endif %»
        found = [
            (due, job.name)
            for job in self._jobs
            for due in runs(job, self._zone, since, now + INSTANT)«"[-1:]" if missed == "latest" else ""»
        ]
        return sorted(found, key=lambda run: run[0])
«% endblock %»
