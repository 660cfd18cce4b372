import heapq
import itertools

from reelock.disk import Disk
from reelock.leases import LeaseServer
from reelock.station import Station
from reelock.vault import Vault


class Lan:
    """Both servers and some workstations. A message takes `lag[station]` ticks, either way."""

    def __init__(self, *names):
        self.now = 0
        self.lag = dict.fromkeys(names, 1)
        self.stations = {name: Station(name, self._post) for name in names}
        self.servers = {}
        self._disks = {"leases": Disk(), "vault": Disk()}
        self._in_flight = []
        self._order = itertools.count()
        for server in self._disks:
            self.restart(server)

    def restart(self, server):
        disk = self._disks[server]
        self.servers[server] = LeaseServer(disk, self.now) if server == "leases" else Vault(disk)

    def run(self, ticks):
        for _ in range(ticks):
            self.now += 1
            while self._in_flight and self._in_flight[0][0] <= self.now:
                *_, to, message = heapq.heappop(self._in_flight)
                if to in self.stations:
                    self.stations[to].receive(message, self.now)
                elif answer := self.servers[to].handle(message, self.now):
                    self._post(message["station"], answer)

    def _post(self, to, message):
        arrives = self.now + self.lag[message.get("station", to)]
        heapq.heappush(self._in_flight, (arrives, next(self._order), to, message))
