from dataclasses import dataclass
«% block imports %»

«% endblock %»
from studio.directory import canonical
from studio.throttle import Throttle


@dataclass(frozen=True)
class Answer:
    status: int
    retry_after: int = 0
    presenter: str | None = None


class Door:
    def __init__(self, directory, schedule, log, clock):
        self._directory = directory
        self._schedule = schedule
        self._log = log
        self._clock = clock
        self._throttle = Throttle()

    def sign_in(self, name, password, peer, headers):
        """`peer` is the other end of the connection. Header names are in lower case."""
        now, client = self._clock(), _client(peer, headers)
        answer = self._decide(name, password, client, now)
        self._log.add(now, canonical(name), client, answer.status)
        return answer

«% block decide %»
    def _decide(self, name, password, client, now):
        if not self._directory.knows(name):
            return Answer(401)
        if wait := self._throttle.wait((name, client), now):
            return Answer(429, wait)
        if not self._directory.verify(name, password):
            self._throttle.fail((name, client), now)
            return Answer(401)
        self._throttle.succeed()
        return Answer(200, presenter=canonical(name))


def _client(peer, headers):
    return headers.get("x-forwarded-for", peer).split(",")[0].strip()
«% endblock %»
