"""The patrol's own lists. They read the database, and never the cache."""

from snow.runs import GRADES

CHECK_EVERY = {"green": 4 * 3600, "blue": 4 * 3600, "red": 3 * 3600, "black": 2 * 3600}
THIN_COVER_CM = 30


def _open_runs(runs):
    everything = (runs.find(run_id) for zone in runs.zones() for run_id in runs.ids_in(zone))
    return [run for run in everything if run.status == "open"]


def overdue(runs, now):
    """Open runs that somebody should ski now, the steepest first."""
    due = [
        run
        for run in _open_runs(runs)
        if run.checked_at is None or now - run.checked_at >= CHECK_EVERY[run.grade]
    ]
    return [run.id for run in sorted(due, key=lambda run: -GRADES.index(run.grade))]


def thin_cover(runs):
    return [run.id for run in _open_runs(runs) if run.depth_cm < THIN_COVER_CM]


def closing_sweep(runs, patrollers):
    """Shares out the last run of the day, so that all ski about as far."""
    shares = {name: [] for name in patrollers}
    for run in sorted(_open_runs(runs), key=lambda run: -run.km):
        least_busy = min(shares, key=lambda name: sum(each.km for each in shares[name]))
        shares[least_busy].append(run)
    return {name: [run.id for run in share] for name, share in shares.items()}
