«% extends "workspace/studio/throttle.py" %»
«% block throttle %»
from collections import defaultdict
from dataclasses import dataclass

TRIES = «tries»
FIRST_LOCK = «lock»


@dataclass
class Bucket:
    failures: int = 0
    locks: int = 0
    length: int = 0
    until: int = 0


class Throttle:
    def __init__(self):
        self._buckets = defaultdict(Bucket)

    def attempt(self, key, now, right, on_air):
        """Notes an attempt, and gives the seconds to wait if it came during a lock."""
        bucket = self._buckets[key]
        if now < bucket.until:
«% if while_locked == "restart" %»
            bucket.until = now + bucket.length
«% elif while_locked == "restart_if_wrong" %»
            if not right:
                bucket.until = now + bucket.length
«% endif %»
            return bucket.until - now
        if right:
            bucket.failures = «{"clear": "0", "forgive_one": "max(bucket.failures - 1, 0)", "keep_locks": "max(bucket.failures - 2, 0)"}[success]»
«% if success != "keep_locks" %»
            bucket.locks = 0
«% endif %»
            return 0
        bucket.failures += 1
        if bucket.failures >= TRIES«" * (2 if on_air else 1)" if on_air == "double_allowance" else ""»:
            bucket.length = «"30 if on_air else " if on_air == "short_lock" else ""»FIRST_LOCK«{"doubling": " * 2**bucket.locks", "fixed": "", "linear": " * (bucket.locks + 1)"}[growth]»
            bucket.failures, bucket.locks, bucket.until = 0, bucket.locks + 1, now + bucket.length
        return 0
«% endblock %»
