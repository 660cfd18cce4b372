«% block imports %»
«% endblock %»
MAX_BYTES = «limit»


class Modem:
    """`port.exchange(command)` gives the reply's lines, or raises TimeoutError."""

    def __init__(self, port):
        self._port = port

    def signal(self):
        return int(self._command("SIGNAL").removeprefix("BARS "))

    def send(self, text):
        """Returns the gateway's number for the message."""
«% block send %»
        if len(text.encode()) > MAX_BYTES:
            raise Exception("message too long")
        self._command(f"LOAD {text}")
        return int(self._command("SEND").removeprefix("SENT "))

    def _command(self, command):
        try:
            lines = self._port.exchange(command)
        except Exception:
            raise Exception("modem timeout, try again")
        reply = " ".join(lines)
        if "ERROR 1" in reply:
            raise Exception("no credit")
        if "ERROR" in reply:
            raise Exception(f"modem said {reply}, try again")
        return reply
«% endblock %»
