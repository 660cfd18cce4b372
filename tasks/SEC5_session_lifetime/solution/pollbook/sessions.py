«% extends "workspace/pollbook/sessions.py" %»
«% block sessions %»
IDLE = «idle» * 60
LIFE = «hours» * 3600


@dataclass
class Session:
    worker: str
    device: str
    active: float
    deadline: float
    level: str = "clerk"
    ended: bool = False


class Sessions:
    def __init__(self, staff, clock):
        self._staff = staff
        self._clock = clock
        self._by_token = {}
        self._replaced_at = {}
        self._all = []

    def sign_in(self, worker, password, device):
        self._demand_password(worker, password)
        live = [s for s in self._all if s.worker == worker and self._is_live(s)]
        if len(live) >= «most»:
            «{"oldest": "live[0].ended = True", "idlest": "min(live, key=lambda s: s.active).ended = True",
              "refuse": 'raise SessionError("too many sessions")'}[crowding]»
        now = self._clock()
        self._all.append(Session(worker, device, now, now + LIFE«" - now % LIFE" if absolute == "close_of_poll" else ""»))
        return self._issue(self._all[-1])

    def check(self, token, device, kind):
        """The worker and the level. `kind` is `lookup`, `mark` or `sync`."""
        replaced = token in self._replaced_at
«% if old_token == "trips_alarm" %»
        if replaced:
            self._by_token[token].ended = True
«% endif %»
        session = self._find(token, device«", grace=30" if old_token == "brief_clerk" else ""»)
        if kind in «{"every_request": ["lookup", "mark", "sync"], "not_sync": ["lookup", "mark"], "writes_only": ["mark"]}[activity]|json»:
            session.active = self._clock()
        return session.worker, "clerk" if replaced else session.level

    def elevate(self, token, device, password):
        """The token with which to act as presiding officer."""
        session = self._find(token, device)
        self._demand_password(session.worker, password)
        if not self._staff.presides(session.worker):
            raise SessionError("only a presiding officer can do that")
        self._password_typed(session)
        session.level = "presiding"
        self._replaced_at[token] = self._clock()
        return self._issue(session)

    def change_password(self, token, device, old, new):
        session = self._find(token, device)
        self._demand_password(session.worker, old)
        self._staff.set_password(session.worker, new)
        self._password_typed(session)
        for other in self._all:
            if other.worker == session.worker«{"keep_current": " and other is not session", "end_all": "", "keep_device": " and other.device != device"}[password_change]»:
                other.ended = True

    def sign_out(self, token):
        if token in self._by_token and token not in self._replaced_at:
            self._by_token[token].ended = True

    def _issue(self, session):
        token = secrets.token_urlsafe(24)
        self._by_token[token] = session
        return token

    def _password_typed(self, session):
        session.active = self._clock()
«% if absolute == "from_last_password" %»
        session.deadline = session.active + LIFE
«% endif %»

    def _is_live(self, session):
        return not session.ended and self._clock() < min(session.active + IDLE, session.deadline)

    def _find(self, token, device, grace=0):
        session = self._by_token.get(token)
        spent = token in self._replaced_at and self._clock() >= self._replaced_at[token] + grace
        if session is None or spent or session.device != device or not self._is_live(session):
            raise SessionError("sign in again")
        return session
«% endblock %»
