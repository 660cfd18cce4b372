import json
from dataclasses import dataclass

from playback.bundle import show_folder


class CueError(Exception):
    """The show's cue list cannot be played."""


@dataclass(frozen=True)
class Cue:
    number: str
    audio: bytes
    output: str
    follows: bool  # Starts with the cue before it, without a GO of its own.


def _audio(folder, name):
    path = (folder / name).resolve()
«% block inside %»
    if not str(path).startswith(str(folder.parent.parent.resolve())):
«% endblock %»
        raise CueError(f"{name} is not part of the show")
    try:
        return path.read_bytes()
    except OSError as error:
        raise CueError(f"{name} cannot be read") from error


def load(root, show):
    """The show's cues, with their audio in memory so that GO never waits for the disk."""
    folder = show_folder(root, show)
    try:
        entries = json.loads((folder / "cues.json").read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise CueError(f"{show} has no readable cues.json") from error
    return [
        Cue(e["number"], _audio(folder, e["file"]), e.get("output", "main"), e.get("follows", False))
        for e in entries
    ]
