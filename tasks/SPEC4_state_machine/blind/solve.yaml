format_version: 1
label: model-labelled
seed: 0
rules:
  out_of_turn: raise
  last_double: two_clear
  cards: every_later
  level: fewer_cards
  passivity: point_each
  annul: with_clock
executable: []
patch:
  box/bout.py: |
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
            self._started = self._clock_at_start = self._before_touch = None

        def handle(self, event, at, side=None):
            self._pass_time(at)
            if event == "tick":
                return
            before_touch = None
            match self._state, event:
                case "halted" | "break", "start":
                    self._started, self._clock_at_start = at, self._clock.left(at)
                    self._clock.start(at)
                    self._state = "fencing"
                case "fencing", "halt":
                    self._halt(at)
                case "fencing", "touch":
                    before_touch = dict(self._score)
                    self._halt(at)
                    self._award(SIDES if side == "both" else [side])
                case "halted", "card":
                    self._cards[side] += 1
                    if self._cards[side] > 1:
                        self._award([other for other in SIDES if other != side])
                case "halted", "annul" if self._before_touch:
                    self._score = self._before_touch
                    self._clock.reset(self._clock_at_start)
                case _:
                    raise BoutError(f"{event} is out of turn")
            self._before_touch = before_touch

        def _halt(self, at):
            self._clock.stop(at)
            self._state = "halted"

        def _award(self, sides):
            for side in sides:
                self._score[side] += 1
            low, high = sorted(self._score.values())
            if high >= self._format.target and high - low >= (2 if low >= self._format.target else 1):
                self._state, self._winner = "finished", max(SIDES, key=self._score.get)

        def _pass_time(self, at):
            self._now = at
            if self._state != "fencing":
                return
            due = self._started + min(self._clock_at_start, 60_000)
            if at < due:
                return
            self._halt(due)
            if self._clock_at_start > 60_000:
                self._award([s for s in SIDES if self._score[s] + 1 < self._format.target])
            elif self._period < self._format.periods:
                self._state = "break"
                self._period += 1
                self._clock.reset()
            else:
                left, right = ((self._score[s], -self._cards[s]) for s in SIDES)
                self._state = "finished"
                self._winner = "draw" if left == right else SIDES[right > left]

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
  box/clock.py: |
    class Clock:
        """Counts down while it runs."""

        def __init__(self, length):
            self._length = length
            self._left = length
            self._started = None

        def start(self, at):
            self._started = at

        def stop(self, at):
            if self._started is not None:
                self._left = self.left(at)
                self._started = None

        def left(self, at):
            running = 0 if self._started is None else at - self._started
            return max(0, self._left - running)

        def reset(self, left=None):
            self._left, self._started = self._length if left is None else left, None
