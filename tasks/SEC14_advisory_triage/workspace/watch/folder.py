import json
from dataclasses import dataclass
from pathlib import Path

from watch.advisories import Advisory
from watch.kiosks import Kiosk
from watch.waivers import Waiver


class FolderError(Exception):
    """A file is missing or wrong."""


@dataclass(frozen=True)
class Folder:
    kiosks: list
    advisories: list
    releases: dict
    waivers: list


def _read(path, convert):
    try:
        return convert(json.loads(path.read_text(encoding="utf-8")))
    except (OSError, KeyError, TypeError, ValueError) as error:
        raise FolderError(f"{path}: {error}") from error


def load(path):
    root = Path(path)
    return Folder(
        [_read(lock, Kiosk.from_json) for lock in sorted(root.glob("kiosks/*.json"))],
        _read(root / "advisories.json", lambda items: list(map(Advisory.from_json, items))),
        _read(root / "releases.json", dict),
        _read(root / "waivers.json", lambda items: list(map(Waiver.from_json, items))),
    )
