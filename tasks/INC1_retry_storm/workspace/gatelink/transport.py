import json
from dataclasses import dataclass

from gatelink.errors import ConnectFailed, TimedOut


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
        status, received, text = self._send(method, path, self._headers | (headers or {}), body)
        return Response(status, received, json.loads(text) if text and status < 400 else None)

    def _send(self, *request):
«% block send %»
        try:
            return self._wire.send(*request)
        except (ConnectFailed, TimedOut):
            # The radio bridge drops idle connections.
            return self._wire.send(*request)
«% endblock %»
