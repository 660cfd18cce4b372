from datetime import UTC, datetime, time, timedelta

DAY = timedelta(days=1)


«% block runs %»
def runs(job, zone, start, end):
    """The UTC instants in [start, end) at which the job starts. `zone` is a ZoneInfo."""
    offset = start.astimezone(zone).utcoffset()
    first, last = (start + offset).date(), (end + offset).date()
    instants = [(wall - offset).replace(tzinfo=UTC) for wall in _wall_times(job, first, last)]
    return [instant for instant in instants if start <= instant < end]


def _wall_times(job, first, last):
    for day in _days(first, last):
        if job.kind == "every":
            midnight = datetime.combine(day, time())
            yield from (midnight + timedelta(minutes=m) for m in range(0, 1440, job.minutes))
        elif job.kind == "monthly":
            if day == day.replace(day=job.day):
                yield datetime.combine(day, job.at)
        elif day.weekday() in job.weekdays:
            yield datetime.combine(day, job.at) - timedelta(minutes=job.minutes)
«% endblock %»


def _days(first, last):
    return (first + n * DAY for n in range((last - first).days + 1))
