from functools import partial

from barrage.flash import Flash
from barrage.node import Node


class Network:
    """All the controllers of a site. A message takes one tick, unless its link is cut."""

    def __init__(self, site):
        self.site = site
        self.now = 0
        self.echo = False  # A flapping switch delivers everything twice.
        self.flashes = {name: Flash() for name in site.names}
        self.nodes = {}
        self._side = set()
        self._in_flight = []
        for name in site.names:
            self.restart(name)

    def restart(self, name):
        send = partial(self._send, name)
        self.nodes[name] = Node(name, self.site, self.flashes[name], send, self.now)

    def stop(self, name):
        del self.nodes[name]

    def split(self, side):
        """Cut every link between these controllers and the rest."""
        self._side = set(side)

    def heal(self):
        self._side = set()

    def commanders(self):
        return [name for name, node in self.nodes.items() if node.may_command()]

    def run(self, ticks):
        for _ in range(ticks):
            self.now += 1
            arriving, self._in_flight = self._in_flight, []
            for to, message in arriving:
                if to in self.nodes:
                    self.nodes[to].receive(message, self.now)
            for node in self.nodes.values():
                node.tick(self.now)

    def _send(self, sender, to, message):
        if (sender in self._side) == (to in self._side):
            self._in_flight += [(to, dict(message))] * (2 if self.echo else 1)
