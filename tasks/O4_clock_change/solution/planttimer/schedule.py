«% extends "workspace/planttimer/schedule.py" %»
«% block runs %»
MINUTE = timedelta(minutes=1)


def runs(job, zone, start, end):
    """The UTC instants in [start, end) at which the job starts. `zone` is a ZoneInfo."""
    days = _days(start.date() - 2 * DAY, end.date() + 2 * DAY)
    instants = {instant for day in days for instant in _on_day(job, zone, day)}
    return sorted(instant for instant in instants if start <= instant < end)


def _utc(wall, zone, fold=0):
    return wall.replace(tzinfo=zone, fold=fold).astimezone(UTC)


def _showing(wall, zone):
    """The instants at which the clock shows this: none, one or two."""
    first, second = _utc(wall, zone), _utc(wall, zone, fold=1)
    return [] if first > second else sorted({first, second})


def _on_day(job, zone, day):
    if job.kind == "every":
        return _round_the_clock(job.minutes, zone, datetime.combine(day, time()))
    if not (_is_its_day(job.day, day) if job.kind == "monthly" else day.weekday() in job.weekdays):
        return []
    wall = datetime.combine(day, job.at)
    if job.kind == "ready":
        lead = job.minutes * MINUTE
        return [«{"elapsed": "_utc(wall, zone) - lead", "wall": "_utc(wall - lead, zone)", "earlier": "min(_utc(wall, zone) - lead, _utc(wall - lead, zone))"}[lead]»]
    if instants := _showing(wall, zone):
        return instants«{"first": "[:1]", "second": "[-1:]", "both": ""}[overlap]»
«% if gap == "at_the_jump" %»
    while not _showing(wall, zone):
        wall += MINUTE
«% endif %»
    return [«"" if gap == "skipped" else "_utc(wall, zone)"»]


def _round_the_clock(minutes, zone, midnight):
«% if every == "elapsed" %»
    first = _utc(midnight, zone)
    length = (_utc(midnight + DAY, zone) - first) // MINUTE
    return [first + m * MINUTE for m in range(0, length, minutes)]
«% elif every == "wall_slots" %»
    return [at for m in range(0, 1440, minutes) for at in _showing(midnight + m * MINUTE, zone)]
«% else %»
    first = _utc(midnight, zone) + zone.dst(midnight)
    return [first + m * MINUTE for m in range(0, 1440, minutes)]
«% endif %»


def _is_its_day(wanted, day):
«% if short_month == "last_day" %»
    return day.day == wanted or ((day + DAY).day == 1 and day.day < wanted)
«% elif short_month == "next_first" %»
    return day.day == wanted or (day.day == 1 and (day - DAY).day < wanted)
«% else %»
    return day.day == wanted
«% endif %»
«% endblock %»
