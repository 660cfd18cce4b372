from cues.model import CHANNELS


class Playback:
    """Steps through a show. A GO in the middle of a fade starts from the look on stage."""

    def __init__(self, cues):
        self._coming = list(cues)
        self._cue = None
        self._from = {}
        self._since = 0.0

    def go(self, now):
        if self._coming:
            self._from = self.look(now)
            self._cue, self._since = self._coming.pop(0), now

    def look(self, now):
        if self._cue is None:
            return {}
        fade = self._cue.fade
        done = min(1, (now - self._since) / fade) if fade else 1
        return {
            channel: self._from.get(channel, 0) * (1 - done)
            + self._cue.levels.get(channel, 0) * done
            for channel in self._from.keys() | self._cue.levels.keys()
        }

    def frame(self, now):
        """A DMX frame: the start code, and a byte for each channel."""
        look = self.look(now)
        return bytes([0, *(round(look.get(n, 0) * 255 / 100) for n in range(1, CHANNELS + 1))])
