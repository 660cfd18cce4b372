"""Runs a server through steps, and returns its answer to each step that is a path."""

import json

from playhealth.app import make_app
from playhealth.config import read_supplies
from playhealth.engine import Engine
from playhealth.monitor import Monitor


def play(supplies, steps):
    now, faults, seen = [5000], {}, []

    def probe(target):
        outcome = faults.get(target, True)
        if outcome in ("oserror", "bug"):
            raise OSError("stale handle") if outcome == "oserror" else KeyError("rota")
        return outcome

    engine = Engine(lambda: now[0])
    monitor = Monitor(read_supplies({"supplies": supplies}), probe, lambda: now[0])
    app = make_app(monitor, engine)
    for step in steps:
        if isinstance(step, int):
            now[0] += step
        elif isinstance(step, dict):
            faults = step
            monitor.poll()
        elif isinstance(step, list):
            getattr(monitor if step[0] == "pause" else engine, step[0])(*step[1:])
        else:
            codes = []
            environ = {"PATH_INFO": step, "REQUEST_METHOD": "GET"}
            text = b"".join(app(environ, lambda status, _: codes.append(int(status[:3])))).decode()
            seen.append([codes[0], json.loads(text) if step.endswith("z") else text])
    return seen
