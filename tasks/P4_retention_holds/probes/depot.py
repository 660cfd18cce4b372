"""Fills an archive, and sweeps it once. Ages are in days, and spans in minutes after noon."""

from datetime import datetime, timedelta

from cctv.archive import Archive
from cctv.records import Camera
from cctv.sweep import sweep
from cctv.vault import Vault

NOON = datetime(2026, 6, 1, 12)


def ago(days):
    return NOON.date() - timedelta(days)


def span(item):
    return [NOON + timedelta(-item["age"], minutes=at) for at in item.get("span", (0, 20))]


def camera(item):
    return Camera(*item.get("camera", (1, "cab")))


def night(clips, holds):
    archive = Archive(Vault())
    for name, clip in clips.items():
        recording = clip.get("recording", name).encode()
        if "source" in clip:
            archive.cut_excerpt(name, clip["source"], *span(clip), recording)
        else:
            archive.upload(name, camera(clip), *span(clip), recording)
        if "closed" in clip:
            archive.link(name, name)
            if clip["closed"] is not None:
                archive.close_incident(name, ago(clip["closed"]))
        for age in clip.get("viewed", []):
            archive.play(name, "inspector", ago(age))
        if clip.get("erase"):
            archive.uphold_erasure(name)
    for number, hold in enumerate(holds):
        archive.place_hold(str(number), camera(hold), *span(hold))
        if "released" in hold:
            archive.release_hold(str(number), ago(hold["released"]))
    return {
        "returned": sweep(archive, ago(0)),
        "logged": sorted(name for _, name in archive.destruction_log),
        "playable": {name: archive.play(name, "x", ago(0)).decode() for name in archive.clips},
        "recordings": len(archive.vault),
    }
