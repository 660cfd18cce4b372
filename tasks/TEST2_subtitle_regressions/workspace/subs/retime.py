"""From the lab: the release that was used at the last festival."""

from subs.srt import Cue


def retime(cues, offset_ms):
    return [Cue(cue.start + offset_ms, cue.end + offset_ms, cue.text) for cue in cues]
