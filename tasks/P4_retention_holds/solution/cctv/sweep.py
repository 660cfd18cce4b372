from datetime import timedelta

ROUTINE = timedelta(days=«routine_days»)
INCIDENT = timedelta(days=«incident_days»)
MARGIN = timedelta(minutes=«margin if hold_scope == "with_margin" else 0»)
AFTER_RELEASE = «{"at_once": "timedelta(0)", "cooling_off": "timedelta(days=" ~ cooling_days ~ ")", "clock_restarts": "ROUTINE"}[release]»


def _held(archive, clip, today):
    return any(
        «"hold.camera.tram == clip.camera.tram" if hold_scope == "whole_tram" else "hold.camera == clip.camera"»
        and clip.start < hold.end + MARGIN
        and hold.start - MARGIN < clip.end
        and (hold.released is None or today < hold.released + AFTER_RELEASE)
        for hold in archive.holds.values()
    )


def _expired(archive, clip, today):
    if clip.incident is None:
        return clip.erasure_requested or clip.end.date() + ROUTINE <= today
«% if erasure != "routine_only" %»
    if clip.erasure_requested«" and archive.incidents[clip.incident].closed" if erasure == "once_closed" else ""»:
        return True
«% endif %»
    since = «{"recorded": "clip.end.date()", "closed": "archive.incidents[clip.incident].closed", "last_viewed": "max((day for _, day in clip.viewings), default=clip.end.date())"}[incident_clock]»
    return since is not None and since + INCIDENT <= today


def sweep(archive, today):
    """Destroy the clips that are due, and return their ids."""
    free = [clip for clip in archive.clips.values() if not _held(archive, clip, today)]
    due = {clip.id for clip in free if _expired(archive, clip, today)}
«% if excerpts == "go_with_source" %»
    due |= {clip.id for clip in free if clip.source in due}
«% elif excerpts == "keep_source" %»
    due -= {clip.source for clip in archive.clips.values() if clip.id not in due}
«% endif %»
    for clip_id in sorted(due):
        archive.destroy(clip_id, today)
    return sorted(due)
