format_version: 1
label: model-labelled
seed: 2
rules:
  retryable: gateway_errors
  backoff: linear
  retry_after: gives_up
  writes: never
  cool_off: same_path
  offline: admit
executable: []
patch:
  gatelink/client.py: |
    from gatelink.errors import ConnectFailed, Rejected, TimedOut, Unavailable

    RETRIED = {502, 503, 504}
    COOL_OFF_MS = 20_000


    class Client:
        def __init__(self, transport, clock, settings):
            self._transport = transport
            self._clock = clock
            self._settings = settings
            self._cool_until = {}

        def request(self, method, path, data=None):
            """The decoded body of the answer."""
            now = self._clock.now_ms()
            self._cool_until = {p: t for p, t in self._cool_until.items() if t > now}
            if path in self._cool_until:
                raise Unavailable(f"{method} {path}: cooling off")
            for attempt in range(self._settings.max_attempts if method == "GET" else 1):
                if attempt:
                    self._clock.sleep_ms(attempt * self._settings.base_delay_ms)
                try:
                    response = self._transport.exchange(method, path, data)
                except (ConnectFailed, TimedOut):
                    continue
                if response.status < 400:
                    return response.data
                if response.status not in RETRIED:
                    raise Rejected(response.status)
                if "retry-after" in response.headers:
                    break
            self._cool_until[path] = self._clock.now_ms() + COOL_OFF_MS
            raise Unavailable(f"{method} {path}")
  gatelink/passes.py: |
    from dataclasses import dataclass

    from gatelink.errors import Rejected


    @dataclass(frozen=True)
    class Pass:
        id: str
        zones: tuple
        blocked: bool
        points: int | None  # None on a day or season pass.


    class PassService:
        def __init__(self, client):
            self._client = client

        def look_up(self, pass_id):
            """The pass, or None if the service has never heard of it."""
            try:
                data = self._client.request("GET", f"/passes/{pass_id}")
            except Rejected as error:
                if error.status == 404:
                    return None
                raise
            return Pass(pass_id, tuple(data["zones"]), data.get("blocked", False), data.get("points"))

        def record_ride(self, pass_id, points):
            self._client.request("POST", "/rides", {"pass": pass_id, "points": points})
  gatelink/transport.py: |
    import json
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Response:
        status: int
        headers: dict
        data: object


    class Transport:
        """JSON over the firmware's wire."""

        def __init__(self, wire, gate_id):
            self._wire = wire
            self._headers = {"X-Gate": gate_id, "Content-Type": "application/json"}

        def exchange(self, method, path, data=None, headers=None):
            body = "" if data is None else json.dumps(data)
            status, received, text = self._wire.send(method, path, self._headers | (headers or {}), body)
            return Response(status, received, json.loads(text) if text and status < 400 else None)
  gatelink/turnstile.py: |
    from contextlib import suppress

    from gatelink.errors import Unavailable


    class Turnstile:
        def __init__(self, passes, settings):
            self._passes = passes
            self._settings = settings

        def scan(self, pass_id):
            """What the display shows. The arm turns for any word that starts with "open"."""
            try:
                found = self._passes.look_up(pass_id)
            except Unavailable:
                return "open_offline"
            return self._refusal(found) or self._admit(found)

        def _refusal(self, found):
            if found is None:
                return "unknown_pass"
            if found.blocked:
                return "blocked"
            if self._settings.zone not in found.zones:
                return "wrong_zone"
            if found.points is not None and found.points < self._settings.points_per_ride:
                return "no_points"
            return None

        def _admit(self, found):
            points = 0 if found.points is None else self._settings.points_per_ride
            with suppress(Unavailable):
                self._passes.record_ride(found.id, points)
            return "open"
