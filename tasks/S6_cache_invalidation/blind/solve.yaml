format_version: 1
label: model-labelled
seed: 0
rules:
  lifetime: own
  missing: brief
  outage: also_invalidated
  race: brief
  eviction: least_used
  purge: outermost
  edits: substance
executable: []
patch:
  snow/cache.py: |
    from dataclasses import dataclass, field

    from snow.runs import SourceDown


    @dataclass
    class _Entry:
        value: object
        expires: float
        inputs: set
        dropped: bool = False


    @dataclass
    class _Load:
        key: str
        inputs: set = field(default_factory=set)
        edited: bool = False
        stale: bool = False


    class Cache:
        def __init__(self, clock, capacity, purge):
            """`clock()` gives the time. `purge(keys)` tells the CDN."""
            self._clock = clock
            self._capacity = capacity
            self._purge = purge
            self._entries = {}
            self._loads = []

        def get(self, key, ttl, load):
            for outer in self._loads:
                outer.inputs.add(key)
            entry = self._entries.get(key)
            if entry and not entry.dropped and self._clock() < entry.expires:
                return self._use(key)
            self._loads.append(own := _Load(key))
            try:
                value = load()
            except SourceDown:
                entry = self._entries.get(key)
                if not entry or self._clock() >= entry.expires + 600:
                    raise
                for outer in self._loads:
                    outer.stale = True
                return self._use(key)
            finally:
                self._loads.pop()
            if not own.stale:
                self._entries.pop(key, None)
                if self._entries and len(self._entries) >= self._capacity:
                    del self._entries[next(iter(self._entries))]
                life = 10 if value is None or own.edited else ttl
                self._entries[key] = _Entry(value, self._clock() + life, own.inputs)
            return value

        def _use(self, key):
            entry = self._entries[key] = self._entries.pop(key)
            for outer in self._loads:
                outer.inputs |= entry.inputs
            return entry.value

        def invalidate(self, *keys):
            given = set(keys)
            for load in self._loads:
                load.edited |= load.key in given or bool(load.inputs & given)
            affected, below = set(given), set()
            for key, entry in self._entries.items():
                if not entry.dropped and (key in given or entry.inputs & given):
                    entry.dropped = True
                    affected.add(key)
                    below |= entry.inputs - {key}
            self._purge(sorted(affected - below))
  snow/freshness.py: |
    from dataclasses import replace

    from snow.pages import run_key, zone_key


    def watch(runs, cache):
        """Keeps the cache in step with the patrol's edits."""

        def edited(before, after):
            if before and after:
                if replace(before, checked_by=after.checked_by, checked_at=after.checked_at) == after:
                    return
            zones = sorted({zone_key(run.zone) for run in (before, after) if run})
            cache.invalidate(run_key((after or before).id), *zones)

        runs.listen(edited)
