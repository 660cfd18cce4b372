"""Playout's settings. A key is `section.option`."""

import configparser
from dataclasses import dataclass
from pathlib import Path

FILES = ("playout.ini", "playout.local.ini")
DEFAULTS = {
    "station.name": "Playout",
    "audio.rate_khz": "44.1",
    "audio.stereo": "yes",
    "audio.crossfade_s": "2",
    "output.delay_s": "0",
    "output.feeds": "localhost",
}


@dataclass(frozen=True)
class Settings:
    name: str
    rate_khz: float
    stereo: bool
    crossfade_s: float
    delay_s: float
    feeds: tuple


def read(path):
    """What one file sets. A file that is not there sets nothing."""
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=(";",))
    parser.read(path, encoding="utf-8")
    return {
        f"{section}.{option}": value
        for section in parser.sections()
        for option, value in parser.items(section)
    }


def load(folder):
    values = dict(DEFAULTS)
    for name in FILES:
        values |= read(Path(folder, name))
    return Settings(
        name=values["station.name"],
        rate_khz=float(values["audio.rate_khz"]),
        stereo=configparser.ConfigParser.BOOLEAN_STATES[values["audio.stereo"].lower()],
        crossfade_s=float(values["audio.crossfade_s"]),
        delay_s=float(values["output.delay_s"]),
        feeds=tuple(feed.strip() for feed in values["output.feeds"].split(",")),
    )
