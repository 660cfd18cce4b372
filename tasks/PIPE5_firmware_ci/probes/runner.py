"""Plans a push, and reports the jobs both in order and as a set."""

from ci.pipeline import load
from ci.planner import plan
from ci.push import Change, Push


def planned(jobs, changes, settings):
    pipeline = load({"jobs": jobs, "ignore": ["docs/**"]})
    result = plan(pipeline, Push([Change(*change) for change in changes], **settings))
    return {**result, "jobs": "".join(sorted(result["run"]))}
