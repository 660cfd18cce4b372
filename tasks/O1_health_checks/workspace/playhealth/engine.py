class Engine:
    """The state of the audio engine, as its callbacks report it."""

    def __init__(self, clock):
        self._clock = clock
        self._last_beat = clock()
        self.on_air = False
        self.playing = None
        self.items_played = 0
        self.drain_requested = False
«% block state %»
«% endblock %»

    def beat(self):
        """The engine's main loop has come round."""
        self._last_beat = self._clock()

    def seconds_since_beat(self):
        return self._clock() - self._last_beat

    def set_on_air(self, on_air):
        """The audio switch has turned to us, or away."""
        self.on_air = on_air
«% block switched %»
«% endblock %»

    def start_item(self, title):
        """In a cross-fade, the engine reports no end for the item before."""
        if self.playing is not None:
            self.end_item()
        self.playing = title

    def end_item(self):
        self.playing = None
        self.items_played += 1
«% block ended %»
«% endblock %»

«% block drain %»
    def request_drain(self):
        self.drain_requested = True

    def cancel_drain(self):
        self.drain_requested = False
«% endblock %»
