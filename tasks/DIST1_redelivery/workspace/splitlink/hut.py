class Hut:
    def __init__(self, board, transmit):
        self._board = board
        self._transmit = transmit
        self.last_heard = {}  # By mat. The safety officer watches this for silent checkpoints.
«% block state %»
        self._highest = {}
«% endblock %»

    def on_frame(self, frame, now):
        if frame["type"] != "split":
            return
        mat = frame["mat"]
        self.last_heard[mat] = now
«% block receive %»
        if frame["seq"] > self._highest.get(mat, 0):
            self._highest[mat] = frame["seq"]
            self._board.post(mat, frame["split"])
«% endblock %»

    def silent_mats(self, now, ticks):
        return sorted(mat for mat, heard in self.last_heard.items() if now - heard > ticks)
