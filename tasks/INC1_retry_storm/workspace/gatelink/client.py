from gatelink.errors import ConnectFailed, Rejected, TimedOut, Unavailable


class Client:
    def __init__(self, transport, clock, settings):
        self._transport = transport
        self._clock = clock
        self._settings = settings
«% block request %»

    def request(self, method, path, data=None):
        """The decoded body of the answer."""
        for _ in range(self._settings.max_attempts):
            try:
                response = self._transport.exchange(method, path, data)
            except (ConnectFailed, TimedOut):
                continue
            if response.status < 400:
                return response.data
            if response.status == 404:
                raise Rejected(response.status)
        raise Unavailable(f"{method} {path}")
«% endblock %»
