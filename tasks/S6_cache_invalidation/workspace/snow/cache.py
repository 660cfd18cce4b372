«% block cache %»
from dataclasses import dataclass


@dataclass
class _Entry:
    value: object
    expires: float


class Cache:
    def __init__(self, clock, capacity, purge):
        """`clock()` gives the time. `purge(keys)` tells the CDN."""
        self._clock = clock
        self._capacity = capacity
        self._purge = purge
        self._entries = {}

    def get(self, key, ttl, load):
        entry = self._entries.get(key)
        if entry and self._clock() < entry.expires:
            return entry.value
        value = load()
        if len(self._entries) >= self._capacity:
            self._entries.clear()
        self._entries[key] = _Entry(value, self._clock() + ttl)
        return value

    def invalidate(self, *keys):
        for key in keys:
            self._entries.pop(key, None)
            self._purge([key])
«% endblock %»
