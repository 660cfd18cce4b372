import heapq
import itertools
import json


class Radio:
    """One shared channel. Every station hears every frame that gets through, its own too.

    `fates` says what becomes of each transmission in turn, as a list of delays: [] is a loss,
    and [1, 5] arrives twice. When they run out, a frame takes one tick.
    """

    def __init__(self, fates=()):
        self.now = 0
        self.stations = []
        self.transcript = []
        self._fates = iter(fates)
        self._in_flight = []
        self._order = itertools.count()

    def join(self, station):
        self.stations.append(station)
        return station

    def leave(self, station):
        self.stations.remove(station)

    def transmit(self, frame):
        text = json.dumps(frame)
        self.transcript.append((self.now, json.loads(text)))
        for delay in next(self._fates, [1]):
            heapq.heappush(self._in_flight, (self.now + delay, next(self._order), text))

    def run(self, ticks):
        for _ in range(ticks):
            self.now += 1
            while self._in_flight and self._in_flight[0][0] <= self.now:
                *_, text = heapq.heappop(self._in_flight)
                for station in self.stations:
                    station.on_frame(json.loads(text), self.now)
            for station in self.stations:
                if hasattr(station, "tick"):
                    station.tick(self.now)
