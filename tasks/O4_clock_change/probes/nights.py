"""With two instants, a job's runs between them. With `ticks`, what a restarted timer starts."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from planttimer.jobs import parse_jobs
from planttimer.schedule import runs
from planttimer.timer import Timer


def play(text, zone, instants, ticks=False):
    jobs, zone = parse_jobs(text), ZoneInfo(zone)
    instants = [datetime.fromisoformat(instant).replace(tzinfo=UTC) for instant in instants]
    if not ticks:
        return [f"{at:%m-%d %H:%M}" for at in runs(jobs[0], zone, *instants)]
    memory, started = {}, []
    for now in instants:
        Timer(jobs, zone, memory, lambda name, due: started.append(f"{name} {due:%H:%M}")).tick(now)
    return started
