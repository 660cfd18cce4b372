format_version: 1
label: model-labelled
seed: 0
rules:
  activity: writes_only
  absolute: from_last_password
  crowding: idlest
  password_change: keep_device
  old_token: trips_alarm
executable: []
patch:
  pollbook/sessions.py: |
    import secrets
    from dataclasses import dataclass


    class SessionError(Exception):
        """The tablet goes back to its sign-in screen."""


    @dataclass
    class Session:
        worker: str
        device: str
        token: str
        active: float
        typed: float
        level: str = "clerk"
        ended: bool = False


    class Sessions:
        def __init__(self, staff, clock):
            self._staff = staff
            self._clock = clock
            self._by_token = {}

        def sign_in(self, worker, password, device):
            self._demand_password(worker, password)
            for old in sorted(self._of(worker), key=lambda s: s.active)[:-1]:
                old.ended = True
            token, now = secrets.token_urlsafe(24), self._clock()
            self._by_token[token] = Session(worker, device, token, now, now)
            return token

        def check(self, token, device, kind):
            known = self._by_token.get(token)
            if known and known.token != token:
                known.ended = True
            session = self._find(token, device)
            if kind == "mark":
                session.active = self._clock()
            return session.worker, session.level

        def elevate(self, token, device, password):
            session = self._find(token, device)
            self._demand_password(session.worker, password)
            if not self._staff.presides(session.worker):
                raise SessionError("only a presiding officer can do that")
            session.level = "presiding"
            session.active = session.typed = self._clock()
            session.token = secrets.token_urlsafe(24)
            self._by_token[session.token] = session
            return session.token

        def change_password(self, token, device, old, new):
            session = self._find(token, device)
            self._demand_password(session.worker, old)
            self._staff.set_password(session.worker, new)
            session.active = session.typed = self._clock()
            for other in self._of(session.worker):
                if other.device != device:
                    other.ended = True

        def sign_out(self, token):
            session = self._by_token.get(token)
            if session and session.token == token:
                session.ended = True

        def _of(self, worker):
            return [s for t, s in self._by_token.items() if s.token == t and s.worker == worker and self._live(s)]

        def _live(self, s):
            now = self._clock()
            if now - s.active >= 600 or now - s.typed >= 6 * 3600:
                s.ended = True
            return not s.ended

        def _find(self, token, device):
            s = self._by_token.get(token)
            if s is None or not self._live(s) or s.token != token or s.device != device:
                raise SessionError("sign in again")
            return s

        def _demand_password(self, worker, password):
            if not self._staff.verify(worker, password):
                raise SessionError("wrong name or password")
