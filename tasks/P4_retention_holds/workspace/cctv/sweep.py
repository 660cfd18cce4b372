from datetime import timedelta

ROUTINE = timedelta(days=«routine_days»)


def sweep(archive, today):
    """Destroy the clips that are due, and return their ids."""
    due = sorted(clip.id for clip in archive.clips.values() if clip.end.date() + ROUTINE <= today)
    for clip_id in due:
        archive.destroy(clip_id, today)
    return due
