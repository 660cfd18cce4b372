import secrets
from dataclasses import dataclass


class SessionError(Exception):
    """The tablet goes back to its sign-in screen."""


«% block sessions %»
@dataclass
class Session:
    worker: str
    device: str
    level: str = "clerk"


class Sessions:
    def __init__(self, staff, clock):
        self._staff = staff
        self._clock = clock
        self._by_token = {}
        self._last_on_device = {}  # Nearly every request repeats the device's last token.

    def sign_in(self, worker, password, device):
        self._demand_password(worker, password)
        token = secrets.token_urlsafe(24)
        self._by_token[token] = Session(worker, device)
        return token

    def check(self, token, device, kind):
        """The worker and the level. `kind` is `lookup`, `mark` or `sync`."""
        session = self._find(token, device)
        return session.worker, session.level

    def elevate(self, token, device, password):
        """The token with which to act as presiding officer."""
        session = self._find(token, device)
        self._demand_password(session.worker, password)
        if not self._staff.presides(session.worker):
            raise SessionError("only a presiding officer can do that")
        session.level = "presiding"
        return token

    def change_password(self, token, device, old, new):
        session = self._find(token, device)
        self._demand_password(session.worker, old)
        self._staff.set_password(session.worker, new)

    def sign_out(self, token):
        self._by_token.pop(token, None)

    def _find(self, token, device):
        last_token, session = self._last_on_device.get(device, (None, None))
        if token != last_token:
            session = self._by_token.get(token)
        if session is None or session.device != device:
            raise SessionError("sign in again")
        self._last_on_device[device] = token, session
        return session
«% endblock %»

    def _demand_password(self, worker, password):
        if not self._staff.verify(worker, password):
            raise SessionError("wrong name or password")
