«% extends "workspace/cavelog/clock.py" %»
«% block clock %»
        self._high = [0, 0]

    def stamp(self):
        seconds, counter = max([self._wall(), 0], [self._high[0], self._high[1] + 1])
        if counter > MAX_COUNTER:
            «{"borrow": "seconds, counter = seconds + 1, 0", "error": 'raise ClockError("too many entries at once")', "next_minute": "seconds, counter = (seconds // 60 + 1) * 60, 0"}[full_counter]»
        self._high = [seconds, counter]
        return [seconds, counter]

    def observe(self, stamp):
        limit = self._wall() + «skew»
        if stamp[0] > limit:
            «{"refused": 'raise ClockError("the entry is from the future")', "not_followed": "return", "capped": "stamp = [limit, 0]"}[future]»
        self._high = max(self._high, list(stamp))
«% endblock %»
