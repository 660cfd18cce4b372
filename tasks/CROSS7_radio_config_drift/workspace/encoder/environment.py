"""The encoder's settings, in files that a shell could also read."""

import shlex
from pathlib import Path

FILES = ("encoder.env", "encoder.local.env")
DEFAULTS = {
    "STREAM_TITLE": "Untitled stream",
    "SAMPLE_RATE": "44100",
    "CHANNELS": "2",
    "BITRATE": "128",
    "BUFFER_MS": "500",
    "SOURCES": "localhost",
}


class BadEnvironment(Exception):
    pass


def assignment(line):
    """The name and value that a line sets, or None."""
    words = shlex.split(line, comments=True)
    if words[:1] == ["export"]:
        del words[0]
    if not words:
        return None
    if len(words) > 1 or "=" not in words[0]:
        raise BadEnvironment(f"not an assignment: {line}")
    name, _, value = words[0].partition("=")
    return name, value


def read(path):
    """What one file sets. As in a shell, the last assignment wins."""
    lines = Path(path).read_text("utf-8").splitlines() if Path(path).exists() else []
    return dict(filter(None, map(assignment, lines)))


def load(folder):
    values = dict(DEFAULTS)
    for name in FILES:
        values |= read(Path(folder, name))
    if values["CHANNELS"] not in ("1", "2"):
        raise BadEnvironment("CHANNELS is 1 or 2")
    return values
