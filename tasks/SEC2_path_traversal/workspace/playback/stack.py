class Stack:
    """The operator's place in a show."""

    def __init__(self, cues, channels, player):
        self._cues = cues
        self._channels = channels
        self._player = player
        self._next = 0

    def standing_by(self):
        return self._cues[self._next].number if self._next < len(self._cues) else None

    def go(self):
        """Play the next cue and those that follow on from it. Returns their numbers."""
        played = []
        while self._next < len(self._cues) and (not played or self._cues[self._next].follows):
            cue = self._cues[self._next]
            self._player(cue.audio, self._channels[cue.output])
            played.append(cue.number)
            self._next += 1
        return played

    def jump(self, number):
        """For rehearsals, and for actors who skip a page."""
        self._next = [cue.number for cue in self._cues].index(number)
