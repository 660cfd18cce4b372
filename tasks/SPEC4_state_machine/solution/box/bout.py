«% extends "workspace/box/bout.py" %»
«% block machine %»
        self._started = 0
        self._period_cards = dict.fromkeys(SIDES, 0)
        self._first_scorer = None
        self._lead_needed = 1
        self._before_touch = None

    def handle(self, event, at, side=None):
        self._pass_time(at)
        if event == "tick":
            return
        if self._state not in self._states_for(event):
«% if out_of_turn == "raise" %»
            raise BoutError(f"{event} while {self._state}")
«% else %»
«% if out_of_turn == "note" %»
            self._notes.append(f"{event} while {self._state}")
«% endif %»
            return
«% endif %»
        before, self._before_touch = self._before_touch, None
        self._clock.stop(at)
        self._state = "halted"
        if event == "start":
            self._state, self._started = "fencing", at
            self._clock.start(at)
        elif event == "touch":
            self._touch(side)
        elif event == "card":
            self._card(side)
        elif event == "annul":
            self._score, self._first_scorer, self._lead_needed, shown = before
            self._winner = None
«% if annul == "with_clock" %»
            self._clock.reset()
            self._clock.start(0)
            self._clock.stop(self._format.period_ms - shown)
«% endif %»

    def _states_for(self, event):
        if event == "annul":
            return «["halted", "finished"] if annul == "reopens" else ["halted"]» if self._before_touch else []
        fencing = ["fencing"]
        return dict(start=["halted", "break"], halt=fencing, touch=fencing, card=["halted"])[event]

    def _pass_time(self, at):
        self._now = at
        if self._state != "fencing":
            return
        ends = self._started + self._clock.left(self._started)
        due = min(ends, self._started + «passive_seconds»_000)
        if at < due:
            return
        self._clock.stop(due)
        self._state = "halted"
«% if passivity == "next_period" %»
        self._end_period()
«% else %»
        if due == ends:
            self._end_period()
«% endif %»
«% if passivity == "point_each" %»
        else:
            for side in SIDES:
                self._score[side] += self._score[side] + 1 < self._format.target
«% endif %»

    def _end_period(self):
        if self._period < self._format.periods:
            self._next_period("break")
        elif leader := self._ahead(self._score):
            self._finish(leader)
        else:
            «{"overtime": 'self._next_period("halted")', "draw": 'self._finish("draw")', "fewer_cards": 'self._finish(self._ahead({s: -n for s, n in self._cards.items()}) or "draw")'}[level]»

    def _next_period(self, state):
        self._state = state
        self._period += 1
        self._period_cards = dict.fromkeys(SIDES, 0)
        self._clock.reset()

    def _touch(self, side):
        shown = self._clock.left(self._now) + self._now - self._started
        self._before_touch = dict(self._score), self._first_scorer, self._lead_needed, shown
        if side != "both":
            self._first_scorer = self._first_scorer or side
            return self._award(side)
        if min(self._score.values()) + 1 >= self._format.target:
«% if last_double == "annulled" %»
            return None
«% elif last_double == "two_clear" %»
            self._lead_needed = 2
«% else %»
            if self._first_scorer:
                self._finish(self._first_scorer)
«% endif %»
        return self._award(*SIDES)

    def _card(self, side):
        self._cards[side] += 1
        self._period_cards[side] += 1
        if «{"every_later": "self._cards[side] > 1", "every_second": "self._cards[side] % 2 == 0", "per_period": "self._period_cards[side] > 1"}[cards]»:
            self._award("right" if side == "left" else "left")

    def _award(self, *sides):
        for side in sides:
            self._score[side] += 1
        low, high = sorted(self._score.values())
        on_points = high >= self._format.target and high - low >= self._lead_needed
        if on_points or (high > low and self._period > self._format.periods):
            self._finish(self._ahead(self._score))

    def _finish(self, winner):
        self._state, self._winner = "finished", winner

    @staticmethod
    def _ahead(counts):
        return None if counts["left"] == counts["right"] else max(SIDES, key=counts.get)
«% endblock %»
