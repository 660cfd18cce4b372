import json

from gatelink.errors import ConnectFailed, TimedOut


class Clock:
    def __init__(self):
        self.ms = 1_000_000

    def now_ms(self):
        return self.ms

    def sleep_ms(self, ms):
        self.ms += ms


class Wire:
    """Answers from a script, and repeats its last entry for ever."""

    def __init__(self, clock, script=()):
        self.clock, self.script, self.sent = clock, list(script), []

    def send(self, method, path, headers, body):
        self.sent.append({"at": self.clock.ms, "method": method, "headers": dict(headers)})
        answer = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        if answer in ("no_connection", "timeout"):
            raise ConnectFailed() if answer == "no_connection" else TimedOut()
        if isinstance(answer, dict):
            return 200, {}, json.dumps(answer)
        status, received = (answer, {}) if isinstance(answer, int) else answer
        return status, received, ""
