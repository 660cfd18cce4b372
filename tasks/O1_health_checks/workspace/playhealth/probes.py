"""A mounted share can answer and still be useless, so each probe reads what playout would read."""

import json
from pathlib import Path

SCHEDULE_AHEAD_SECONDS = 2 * 3600
FEED_AGE_SECONDS = 1800


class ShareProbe:
    def __init__(self, mounts, clock):
        self._mounts = Path(mounts)
        self._clock = clock

    def __call__(self, target):
        share = self._mounts / target
        if target.startswith("store-"):
            return self._holds_audio(share)
        if target.startswith("rota."):
            return self._is_scheduled_ahead(share)
        return self._is_fresh(share)

    def _holds_audio(self, share):
        with (share / "line-up-tone.wav").open("rb") as tone:
            header = tone.read(12)
        return header[:4] == b"RIFF" and header[8:] == b"WAVE"

    def _is_scheduled_ahead(self, share):
        items = json.loads((share / "today.json").read_text())["items"]
        last_end = max(item["start"] + item["seconds"] for item in items)
        return last_end - self._clock() >= SCHEDULE_AHEAD_SECONDS

    def _is_fresh(self, share):
        return self._clock() - (share / "feed.json").stat().st_mtime <= FEED_AGE_SECONDS
