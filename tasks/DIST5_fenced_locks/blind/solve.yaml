format_version: 1
label: model-labelled
seed: 2
rules:
  renewal: capped
  late_renewal: new_token
  restart: leases_survive
  fence: per_film
  repeat: refused
  margin: from_request
executable: []
patch:
  reelock/leases.py: |
    from reelock import LEASE_TICKS


    class LeaseServer:
        def __init__(self, disk, now):
            self._disk = disk
            self._leases, self._tokens = disk.get("state", [{}, 0])

        def handle(self, message, now):
            answer = self._decide(message, now)
            self._disk.put("state", [self._leases, self._tokens])
            return answer

        def _decide(self, message, now):
            kind, reel, station = message["kind"], message["reel"], message["station"]
            lease = self._leases.get(reel)
            own = lease and (lease["station"], lease["token"]) == (station, message.get("token"))
            if kind == "release":
                if own:
                    del self._leases[reel]
                return None
            if kind == "renew" and not own:
                return _answer("denied", message)
            if not lease or now >= lease["ends"]:
                self._tokens += 1
                lease = {"station": station, "token": self._tokens, "ends": now + LEASE_TICKS, "issued": now}
                self._leases[reel] = lease
            elif lease["station"] != station:
                return _answer("denied", message)
            elif kind == "renew":
                lease["ends"] = min(now, lease["issued"] + LEASE_TICKS) + LEASE_TICKS
            return _answer("granted", message, token=lease["token"], ticks=lease["ends"] - now)

        def board(self, now):
            """Who has which reel, for the screen in the corridor."""
            return {reel: lease["station"] for reel, lease in self._leases.items() if now < lease["ends"]}


    def _answer(kind, message, **fields):
        return {"kind": kind, "reel": message["reel"], "request": message["request"], **fields}
  reelock/station.py: |
    from dataclasses import dataclass


    class NotHeld(Exception):
        """The restorer must take the reel first."""


    @dataclass
    class Hold:
        token: int = 0
        seq: int = 0
        until: int = 0
        request: int | None = None
        asked: int = 0


    class Station:
        def __init__(self, name, send):
            """`send(to, message)`, where `to` is "leases" or "vault"."""
            self.name = name
            self.frames = {}
            self._send = send
            self._holds = {}
            self._requests = 0

        def acquire(self, reel, now):
            self._ask("acquire", reel, now)

        def renew(self, reel, now):
            self._ask("renew", reel, now, token=self._hold(reel).token)

        def release(self, reel, now):
            self._hold(reel).until = now
            self._hold(reel).request = None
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
            elif message["kind"] == "granted" and message["request"] == hold.request:
                if message["token"] != hold.token:
                    hold.token, hold.seq = message["token"], 0
                hold.until = hold.asked + message["ticks"]
            elif message["kind"] == "denied" and message["request"] == hold.request:
                hold.until = 0
            elif message.get("reason") == "fenced" and message["token"] == hold.token:
                hold.until = 0

        def _hold(self, reel):
            return self._holds.setdefault(reel, Hold())

        def _ask(self, kind, reel, now, **fields):
            self._requests += 1
            self._hold(reel).request, self._hold(reel).asked = self._requests, now
            self._tell("leases", kind, reel, request=self._requests, **fields)

        def _tell(self, to, kind, reel, **fields):
            self._send(to, {"kind": kind, "station": self.name, "reel": reel, **fields})
  reelock/vault.py: |
    class Vault:
        def __init__(self, disk):
            self._disk = disk

        def handle(self, message, now):
            return self._write(message) if message["kind"] == "write" else self._read(message)

        def _read(self, message):
            reel, frame = message["reel"], message["frame"]
            content = self._disk.get(f"frame:{reel}:{frame}")
            return {"kind": "frame", "reel": reel, "frame": frame, "content": content}

        def _write(self, message):
            receipt = {field: message[field] for field in ("reel", "token", "seq")}
            reel, token, seq = receipt.values()
            fence, last = f"fence:{reel.partition('/')[0]}", f"last:{reel}:{token}"
            if token < self._disk.get(fence, 0):
                return {"kind": "rejected", **receipt, "reason": "fenced"}
            if seq <= self._disk.get(last, 0):
                return {"kind": "rejected", **receipt, "reason": "old"}
            self._disk.put(fence, token)
            self._disk.put(last, seq)
            self._disk.put(f"frame:{message['reel']}:{message['frame']}", message["content"])
            return {"kind": "stored", **receipt}
