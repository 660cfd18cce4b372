import secrets
from dataclasses import dataclass, field


@dataclass
class Session:
    id: str
    member: str
    data: dict = field(default_factory=dict)


class Sessions:
    def __init__(self):
        self._by_id = {}

    def start(self, member):
        """The value for the cookie `sid`."""
        session = Session(secrets.token_hex(16), member)
        self._by_id[session.id] = session
        return session.id

    def find(self, session_id):
        return self._by_id.get(session_id)
