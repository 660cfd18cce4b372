format_version: 1
label: model-labelled
seed: 1
rules:
  gap: at_the_jump
  overlap: first
  every: wall_slots
  lead: earlier
  short_month: last_day
  missed: recent
executable: []
patch:
  planttimer/schedule.py: |
    from calendar import monthrange
    from datetime import UTC, datetime, time, timedelta

    DAY = timedelta(days=1)
    MINUTE = timedelta(minutes=1)


    def runs(job, zone, start, end):
        """The UTC instants in [start, end) at which the job starts. `zone` is a ZoneInfo."""
        first, last = start.astimezone(zone).date() - DAY, end.astimezone(zone).date() + 2 * DAY
        days = (first + n * DAY for n in range((last - first).days + 1))
        return sorted({at for day in days for at in _on(job, zone, day) if start <= at < end})


    def _instants(wall, zone):
        both = (wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
        return [at for at in both if at.astimezone(zone).replace(tzinfo=None) == wall]


    def _first(wall, zone):
        while not (found := _instants(wall, zone)):
            wall = wall.replace(second=0, microsecond=0) + MINUTE
        return found[0]


    def _on(job, zone, day):
        if job.kind == "every":
            for m in range(0, 1440, job.minutes):
                yield from _instants(datetime.combine(day, time()) + m * MINUTE, zone)
        elif job.kind == "monthly":
            if day.day == min(job.day, monthrange(day.year, day.month)[1]):
                yield _first(datetime.combine(day, job.at), zone)
        elif day.weekday() in job.weekdays:
            wall, length = datetime.combine(day, job.at), job.minutes * MINUTE
            yield min(_first(wall, zone) - length, _first(wall - length, zone))
  planttimer/timer.py: |
    from datetime import UTC, datetime, timedelta

    from planttimer.schedule import runs

    INSTANT = timedelta(microseconds=1)


    class Timer:
        def __init__(self, jobs, zone, memory, start_machine):
            """`memory` is a dict that outlives a power cut. We call `start_machine(name, due)`."""
            self._jobs = jobs
            self._zone = zone
            self._memory = memory
            self._start_machine = start_machine

        def tick(self, now):
            previous = self._memory.get("last_tick")
            self._memory["last_tick"] = now.isoformat()
            if previous is not None:
                for due, name in self._due(datetime.fromisoformat(previous), now):
                    self._start_machine(name, due)

        def _due(self, previous, now):
            now = now.astimezone(UTC)
            since = max(previous + INSTANT, now - timedelta(minutes=75))
            found = [(due, job.name) for job in self._jobs for due in runs(job, self._zone, since, now + INSTANT)]
            return sorted(found, key=lambda run: run[0])
