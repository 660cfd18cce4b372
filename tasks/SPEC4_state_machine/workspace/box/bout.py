from box.clock import Clock

SIDES = ("left", "right")


class BoutError(Exception):
    pass


class Bout:
    def __init__(self, format):
        self._format = format
        self._clock = Clock(format.period_ms)
        self._now = 0
        self._state = "halted"
        self._period = 1
        self._score = dict.fromkeys(SIDES, 0)
        self._cards = dict.fromkeys(SIDES, 0)
        self._winner = None
        self._notes = []
«% block machine %»

    def handle(self, event, at, side=None):
        self._now = at
        if event == "start":
            self._clock.start(at)
            self._state = "fencing"
        elif event in ("halt", "touch"):
            self._clock.stop(at)
            self._state = "halted"
        if event == "touch":
            for scorer in SIDES if side == "both" else [side]:
                self._score[scorer] += 1
«% endblock %»

    def view(self):
        return {
            "state": self._state,
            "period": self._period,
            "clock_ms": self._clock.left(self._now),
            "score": [self._score[side] for side in SIDES],
            "cards": [self._cards[side] for side in SIDES],
            "winner": self._winner,
            "notes": list(self._notes),
        }
