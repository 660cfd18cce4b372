"""The calls that the firmware makes between scans, through the turnstile's own client."""

from gatelink.errors import LinkError

EVERY_MS = {"heartbeat": 60_000, "notices": 300_000}


class Chores:
    def __init__(self, client, clock, settings):
        self._client = client
        self._clock = clock
        self._settings = settings
        self._due = dict.fromkeys(EVERY_MS, clock.now_ms())
        self.notices = []  # Scrolled on the display while nobody is at the gate.
        self.last_error = None

    def run_due(self):
        """A chore that fails waits for its next turn."""
        chores = {"heartbeat": self._send_heartbeat, "notices": self._fetch_notices}
        for name, chore in chores.items():
            if self._clock.now_ms() < self._due[name]:
                continue
            self._due[name] = self._clock.now_ms() + EVERY_MS[name]
            try:
                chore()
            except LinkError as error:
                self.last_error = f"{name}: {error}"

    def _send_heartbeat(self):
        path = f"/gates/{self._settings.gate_id}/heartbeat"
        self._client.request("POST", path, {"last_error": self.last_error})
        self.last_error = None

    def _fetch_notices(self):
        answer = self._client.request("GET", f"/zones/{self._settings.zone}/notices")
        self.notices = [notice["text"] for notice in answer["notices"]]
