from collections import Counter
from datetime import timedelta


def bytes_by_tram(archive):
    """A recording that two trams share, such as a test card, is counted for the first."""
    counted, sizes = set(), Counter()
    for clip in archive.clips.values():
        if clip.digest not in counted:
            counted.add(clip.digest)
            sizes[clip.camera.tram] += len(archive.vault.get(clip.digest))
    return dict(sizes)


def silent_cameras(archive, today, patience=timedelta(days=3)):
    """Cameras that have uploaded before, but not lately."""
    last = {}
    for clip in archive.clips.values():
        last[clip.camera] = max(clip.end, last.get(clip.camera, clip.end))
    return sorted(str(camera) for camera, end in last.items() if today - end.date() > patience)
