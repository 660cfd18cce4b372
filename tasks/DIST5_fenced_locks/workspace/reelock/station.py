from dataclasses import dataclass


class NotHeld(Exception):
    """The restorer must take the reel first."""


@dataclass
class Hold:
    token: int = 0
    seq: int = 0
    until: int = 0


class Station:
    def __init__(self, name, send):
        """`send(to, message)`, where `to` is "leases" or "vault"."""
        self.name = name
        self.frames = {}
        self._send = send
        self._holds = {}
        self._requests = 0
«% block state %»
«% endblock %»

    def acquire(self, reel, now):
        self._ask("acquire", reel, now)

    def renew(self, reel, now):
        self._ask("renew", reel, now, token=self._hold(reel).token)

    def release(self, reel, now):
        self._hold(reel).until = now
        self._tell("leases", "release", reel, token=self._hold(reel).token)

    def load(self, reel, frame, now):
        self._tell("vault", "read", reel, token=self._hold(reel).token, frame=frame)

    def save(self, reel, frame, content, now):
        if not self.holds(reel, now):
            raise NotHeld(reel)
        hold = self._hold(reel)
        hold.seq += 1
        self._tell("vault", "write", reel, token=hold.token, seq=hold.seq, frame=frame, content=content)

    def holds(self, reel, now):
        return now < self._hold(reel).until

    def receive(self, message, now):
        hold = self._hold(message["reel"])
        if message["kind"] == "frame":
            self.frames[message["reel"], message["frame"]] = message["content"]
«% block receive %»
        elif message["kind"] == "granted":
            hold.token, hold.seq, hold.until = message["token"], 0, now + message["ticks"]
«% endblock %»

    def _hold(self, reel):
        return self._holds.setdefault(reel, Hold())

    def _ask(self, kind, reel, now, **fields):
        self._requests += 1
«% block ask %»
«% endblock %»
        self._tell("leases", kind, reel, request=self._requests, **fields)

    def _tell(self, to, kind, reel, **fields):
        self._send(to, {"kind": kind, "station": self.name, "reel": reel, **fields})
