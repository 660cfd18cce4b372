"""The manifest that goes with footage when it leaves the company."""

import hashlib

from cctv.archive import ArchiveError


def _entry(archive, clip):
    if hashlib.sha256(archive.vault.get(clip.digest)).hexdigest() != clip.digest:
        raise ArchiveError(f"{clip.id} has been altered")
    yield f"{clip.id}: camera {clip.camera}, {clip.start:%d %b %Y %H:%M} to {clip.end:%H:%M}"
    yield f"  SHA-256 {clip.digest}"
    if clip.source:
        yield f"  Cut from {clip.source}"
    for viewer, day in sorted(clip.viewings, key=lambda viewing: viewing[1]):
        yield f"  Viewed by {viewer} on {day:%d %b %Y}"


def manifest(archive, reference, recipient):
    clips = [clip for clip in archive.clips.values() if clip.incident == reference]
    if not clips:
        raise ArchiveError(f"there is no footage of {reference}")
    lines = [f"Incident {reference}, disclosed to {recipient}"]
    for clip in sorted(clips, key=lambda clip: (clip.start, clip.id)):
        lines.extend(_entry(archive, clip))
    return "\n".join(lines)
