import json
from pathlib import Path


def channels(root):
    """Amplifier channels by output name."""
    return json.loads((Path(root) / "house" / "patch.json").read_text(encoding="utf-8"))


def unpatched(root, cues):
    """The outputs that the show uses and the house lacks."""
    return sorted({cue.output for cue in cues} - channels(root).keys())
