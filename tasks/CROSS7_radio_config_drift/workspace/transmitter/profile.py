"""The transmitter's profile. A key is a path through the JSON, with dots."""

import json
from pathlib import Path

FILES = ("transmitter.json", "transmitter.local.json")
DEFAULTS = {
    "rds.name": "FM",
    "rds.trafficFlag": False,
    "input.sampleRate": 48000,
    "input.delayMs": 0,
    "input.feeds": ["localhost"],
    "carrier.mhz": 87.5,
    "carrier.watts": 1,
    "carrier.mode": "mono",
}


class BadProfile(Exception):
    pass


def _flat(tree, prefix=""):
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def read(path):
    """What one file sets."""
    return dict(_flat(json.loads(Path(path).read_text("utf-8")))) if Path(path).exists() else {}


def load(folder):
    values = dict(DEFAULTS)
    for name in FILES:
        values |= read(Path(folder, name))
    for key, value in values.items():
        if key not in DEFAULTS:
            raise BadProfile(f"{key} is not a setting")
        if key != "carrier.mhz" and type(value) is not type(DEFAULTS[key]):
            raise BadProfile(f"{key} cannot be {value!r}")
    if values["carrier.mode"] not in ("mono", "stereo"):
        raise BadProfile("carrier.mode is mono or stereo")
    return values
