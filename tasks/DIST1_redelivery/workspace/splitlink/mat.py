class Mat:
    def __init__(self, name, boot, transmit, window=4, timeout=«timeout»):
        """`transmit(frame)` puts a frame on the air. `boot` comes from the box's flash memory."""
        self.name = name
        self.boot = boot
        self._transmit = transmit
        self._window = window
        self._timeout = timeout
        self._seq = 0
«% block link %»

    def record(self, split, now):
        self._seq += 1
        frame = {"type": "split", "mat": self.name, "boot": self.boot, "seq": self._seq}
        self._transmit(frame | {"split": split})

    def on_frame(self, frame, now):
        """Called for every frame that the radio hears."""

    def tick(self, now):
        """Called once in each tick."""
«% endblock %»
