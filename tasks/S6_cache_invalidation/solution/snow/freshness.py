«% extends "workspace/snow/freshness.py" %»
«% block watch %»
from dataclasses import replace

from snow.pages import run_key, zone_key


def watch(runs, cache):
    """Keeps the cache in step with the patrol's edits."""

    def edited(before, after):
        states = [run for run in (before, after) if run]
«% if edits == "changed" %»
        if before == after:
            return
«% elif edits == "substance" %»
        bare = [replace(run, checked_by=None, checked_at=None) for run in states]
        if before and after and bare[0] == bare[1]:
            return
«% endif %»
        cache.invalidate(run_key(states[0].id), *{zone_key(run.zone) for run in states})

    runs.listen(edited)
«% endblock %»
