format_version: 1
label: model-labelled
seed: 1
rules:
  bucket: name_and_network
  growth: linear
  while_locked: restart_if_wrong
  success: keep_locks
  on_air: no_exemption
executable: []
patch:
  studio/door.py: |
    from collections import defaultdict
    from dataclasses import dataclass
    from ipaddress import ip_address, ip_network

    from studio import settings
    from studio.directory import canonical
    from studio.throttle import Bucket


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
            self._buckets = defaultdict(Bucket)

        def sign_in(self, name, password, peer, headers):
            """`peer` is the other end of the connection. Header names are in lower case."""
            now, client = self._clock(), _client(peer, headers)
            answer = self._decide(name, password, client, now)
            self._log.add(now, canonical(name), client, answer.status)
            return answer

        def _decide(self, name, password, client, now):
            address = ip_address(client)
            network = ip_network((address.packed, 24 if address.version == 4 else 64), strict=False)
            right = self._directory.verify(name, password)
            if wait := self._buckets[canonical(name), network].attempt(right, now):
                return Answer(429, wait)
            return Answer(200, presenter=canonical(name)) if right else Answer(401)


    def _client(peer, headers):
        if peer in settings.PROXIES:
            for entry in map(str.strip, reversed(headers.get("x-forwarded-for", "").split(","))):
                if entry not in settings.PROXIES:
                    try:
                        ip_address(entry)
                    except ValueError:
                        break
                    return entry
        return peer
  studio/throttle.py: |
    from dataclasses import dataclass


    @dataclass
    class Bucket:
        failures: int = 0
        length: int = 0
        until: float = float("-inf")

        def attempt(self, right, now):
            """The seconds to wait, or 0 if no lock was in force."""
            if now < self.until:
                if not right:
                    self.until = now + self.length
                return self.until - now
            self.failures = max(0, self.failures - 2) if right else self.failures + 1
            if self.failures == 6:
                self.failures = 0
                self.length += 180
                self.until = now + self.length
            return 0
