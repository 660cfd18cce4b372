from reelock import LEASE_TICKS


class LeaseServer:
    def __init__(self, disk, now):
        self._disk = disk
«% block server %»
        self._leases = {}
        self._tokens = 0

    def handle(self, message, now):
        reel, station = message["reel"], message["station"]
        lease = self._leases.get(reel)
        if message["kind"] == "release":
            self._leases.pop(reel, None)
            return None
        if lease and lease["station"] != station and now <= lease["ends"]:
            return _answer("denied", message)
        self._tokens += 1
        self._leases[reel] = {"station": station, "token": self._tokens, "ends": now + LEASE_TICKS}
        return _answer("granted", message, token=self._tokens, ticks=LEASE_TICKS)
«% endblock %»

    def board(self, now):
        """Who has which reel, for the screen in the corridor."""
        return {reel: lease["station"] for reel, lease in self._leases.items() if now < lease["ends"]}


def _answer(kind, message, **fields):
    return {"kind": kind, "reel": message["reel"], "request": message["request"], **fields}
