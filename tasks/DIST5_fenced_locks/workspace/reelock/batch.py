from reelock import LEASE_TICKS

ASK_EVERY = LEASE_TICKS // 4


class Batch:
    """Loads, filters and saves frames while its station holds the reel. Call `step` each tick."""

    def __init__(self, station, reel, frames, transform):
        self.left = list(frames)
        self._station = station
        self._reel = reel
        self._transform = transform
        self._next_ask = 0
        self._is_loading = False

    def step(self, now):
        if not self.left:
            return
        holds = self._station.holds(self._reel, now)
        if now >= self._next_ask:
            self._next_ask = now + ASK_EVERY
            (self._station.renew if holds else self._station.acquire)(self._reel, now)
        if holds:
            self._work(self.left[0], now)
        else:
            self._is_loading = False  # Somebody else may change the frame meanwhile.

    def _work(self, frame, now):
        key = self._reel, frame
        if not self._is_loading:
            self._station.frames.pop(key, None)
            self._station.load(self._reel, frame, now)
            self._is_loading = True
        elif key in self._station.frames:
            self._station.save(self._reel, frame, self._transform(self._station.frames[key]), now)
            self._is_loading = False
            self.left.pop(0)
            if not self.left:
                self._station.release(self._reel, now)
