"""Plays steps at one gate. A step is (milliseconds idle, method or "scan", target, script)."""

from gate_fakes import Clock, Wire
from gatelink.errors import Rejected, Unavailable
from gatelink.wiring import Settings, build


def play(steps):
    clock = Clock()
    wire = Wire(clock)
    turnstile, client = build(wire, clock, Settings("chair-4", "north"))
    seen = []
    for idle, verb, target, script in steps:
        clock.ms += idle
        start, wire.script, wire.sent = clock.ms, list(script), []
        try:
            if verb == "scan":
                result = turnstile.scan(target)
            else:
                client.request(verb, target, {"n": 1} if verb == "POST" else None)
                result = "ok"
        except Unavailable:
            result = "unavailable"
        except Rejected as error:
            result = error.status
        headers = [{k.lower(): v for k, v in r["headers"].items()} for r in wire.sent]
        seen.append({
            "outcome": [result, len(wire.sent)],
            "times": [r["at"] - start for r in wire.sent],
            "took": clock.ms - start,
            "keys": [h.get("idempotency-key") for h in headers],
        })
    return seen
