format_version: 1
label: model-labelled
seed: 2
rules:
  down_after: duration
  stale: one_failure
  quorum: first_or_all_others
  optional: ignored
  liveness: stalled
  draining: at_once
executable: []
patch:
  playhealth/app.py: |
    import json
    from http import HTTPStatus

    from playhealth.config import all_targets


    def live(monitor, engine):
        if engine.seconds_since_beat() > 15:
            return 503, {"status": "stalled"}
        return 200, {"status": "ok"}


    def ready(monitor, engine):
        missing = monitor.missing()
        code, status = 200, "ok"
        if engine.drain_requested:
            code, status = 503, "draining"
        elif any(not supply.optional for supply in missing):
            code, status = 503, "unready"
        return code, {"status": status, "missing": sorted(supply.name for supply in missing)}


    VERDICTS = {"/livez": live, "/readyz": ready}


    def metrics(monitor, engine):
        lines = [
            f"playout_on_air {int(engine.on_air)}",
            f"playout_items_total {engine.items_played}",
            f"playout_drain_requested {int(engine.drain_requested)}",
        ]
        for target in all_targets(monitor.supplies):
            lines.append(f'playout_probe_failures_total{{target="{target}"}} {monitor.failures[target]}')
        return "\n".join(lines) + "\n"


    def make_app(monitor, engine):
        def app(environ, start_response):
            path = environ["PATH_INFO"]
            if path in VERDICTS:
                code, verdict = VERDICTS[path](monitor, engine)
                kind, text = "application/json", json.dumps(verdict)
            elif path == "/metrics":
                code, kind, text = 200, "text/plain", metrics(monitor, engine)
            else:
                code, kind, text = 404, "text/plain", "not found\n"
            headers = [("Content-Type", kind), ("Cache-Control", "no-store")]
            start_response(f"{code} {HTTPStatus(code).phrase}", headers)
            return [text.encode()]

        return app
  playhealth/monitor.py: |
    import logging
    from collections import Counter
    from typing import NamedTuple

    from playhealth.config import all_targets

    log = logging.getLogger(__name__)


    class Result(NamedTuple):
        at: float
        passed: bool


    class Monitor:
        def __init__(self, supplies, probe, clock):
            """`probe(target)` tries one target."""
            self.supplies = supplies
            self.failures = Counter()
            self._probe = probe
            self._clock = clock
            self._paused = set()
            self._results = dict.fromkeys(all_targets(supplies))
            self._has_passed = set()
            self._failing_since = {}

        def pause(self, target):
            """Stop probing a target, while somebody works on it."""
            self._paused.add(target)

        def resume(self, target):
            self._paused.discard(target)

        def poll(self):
            for target in self._results:
                if target in self._paused:
                    continue
                try:
                    passed = self._probe(target) is True
                except Exception:
                    log.exception("probe of %s failed", target)
                    passed = False
                self._record(target, passed)

        def is_up(self, target):
            if target not in self._has_passed:
                return False
            last = self._results[target]
            return last.passed or (
                self._clock() - last.at <= 180 and last.at - self._failing_since[target] < 45
            )

        def missing(self):
            """The supplies that are not available."""
            return [s for s in self.supplies if not self._available(*s.targets)]

        def _available(self, first, *others):
            return self.is_up(first) or (bool(others) and all(map(self.is_up, others)))

        def _record(self, target, passed):
            now = self._clock()
            self._results[target] = Result(now, passed)
            self.failures[target] += not passed
            if passed:
                self._has_passed.add(target)
                self._failing_since.pop(target, None)
            else:
                self._failing_since.setdefault(target, now)
