«% extends "workspace/snow/cache.py" %»
«% block cache %»
from dataclasses import dataclass, field
from math import inf

from snow.runs import SourceDown

BRIEF_SECONDS = «brief_seconds»
GRACE_SECONDS = «grace_seconds»


@dataclass
class _Entry:
    key: str
    value: object = None
    inputs: set = field(default_factory=set)
    loaded: float = inf  # Of its oldest data.
    expires: float = inf
    invalid: bool = False
    makeshift: bool = False  # Built on a value that was served in an outage.


class Cache:
    def __init__(self, clock, capacity, purge):
        """`clock()` gives the time. `purge(keys)` tells the CDN."""
        self._clock = clock
        self._capacity = capacity
        self._purge = purge
        self._entries = {}
        self._loading = []

    def get(self, key, ttl, load):
        for parent in self._loading:
            parent.inputs.add(key)
        entry = self._entries.get(key)
        if not entry or entry.invalid or self._clock() >= entry.expires:
«% if outage == "raise" %»
            entry = self._load(key, ttl, load)
«% else %»
            try:
                entry = self._load(key, ttl, load)
            except SourceDown:
                entry = self._entries.get(key)
                if not entry or self._clock() >= entry.expires + GRACE_SECONDS:
                    raise
                for parent in self._loading:
                    parent.makeshift = True
«% endif %»
«% if eviction == "least_used" %»
        if key in self._entries:
            self._entries[key] = self._entries.pop(key)
«% endif %»
        for parent in self._loading:
            parent.inputs |= entry.inputs
«% if lifetime == "shortest" %»
            parent.expires = min(parent.expires, entry.expires)
«% elif lifetime == "from_oldest" %»
            parent.loaded = min(parent.loaded, entry.loaded)
«% endif %»
        return entry.value

    def invalidate(self, *keys):
        def hit(entries):
            return [e for e in entries if not e.invalid and {e.key, *e.inputs} & set(keys)]

        dropped = {entry.key: entry for entry in hit(self._entries.values())}
        for entry in [*dropped.values(), *hit(self._loading)]:
            entry.invalid = True
«% if outage != "also_invalidated" %»
        for key in dropped:
            del self._entries[key]
«% endif %»
        affected = sorted({*keys, *dropped})
«% if purge == "inputs_first" %»
        affected.sort(key=lambda key: len(dropped[key].inputs) if key in dropped else 0)
«% elif purge == "outermost" %»
        affected = [k for k in affected if not any(k in e.inputs for e in dropped.values())]
«% endif %»
        self._purge(affected)

    def _load(self, key, ttl, load):
        self._loading.append(entry := _Entry(key))
        try:
            entry.value = load()
        finally:
            self._loading.pop()
«% if race == "reload" %»
        if entry.invalid:
            return self._load(key, ttl, load)
«% elif race == "brief" %»
        if entry.invalid:
            entry.invalid, ttl = False, BRIEF_SECONDS
«% endif %»
«% if missing == "brief" %»
        if entry.value is None:
            ttl = BRIEF_SECONDS
«% endif %»
        entry.loaded = min(entry.loaded, self._clock())
        entry.expires = min(entry.expires, entry.loaded + ttl)
        if not (entry.invalid or entry.makeshift«" or entry.value is None" if missing == "never" else ""»):
            self._store(entry)
        return entry

    def _store(self, entry):
        self._entries.pop(entry.key, None)
        if len(self._entries) >= self._capacity:
            del self._entries[«"min(self._entries, key=lambda key: self._entries[key].expires)" if eviction == "soonest" else "next(iter(self._entries))"»]
        self._entries[entry.key] = entry
«% endblock %»
