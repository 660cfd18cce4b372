"""Runs the worker against an embosser whose faults are scripted."""

import json

from press.dead import DeadLetters
from press.embosser import BadSource, Busy, Jam
from press.queue import Queue
from press.worker import Worker

FAULTS = {"jam": Jam, "bad": BadSource, "bug": ZeroDivisionError}


class Scripted:
    def __init__(self, faults):
        self.faults, self.now = faults, 0
        self.tried, self.times, self.rushed = [], [], []

    def emboss(self, job, rush=False):
        name = job.source.removesuffix(".brf")
        if len(self.tried) > 200:
            raise KeyboardInterrupt("the worker spins")
        self.tried.append(name)
        self.times.append(self.now)
        if rush:
            self.rushed.append(name)
        if self.faults.get(name):
            fault = self.faults[name].pop(0)
            raise FAULTS[fault]() if fault in FAULTS else Busy(fault)


def play(names, faults, ticks, needed_by=None):
    """A name's first letter is its book. One that ends in `?` has an unreadable body."""
    queue, dead, embosser = Queue(), DeadLetters(), Scripted(faults)
    for name in names:
        body = json.dumps({"source": f"{name}.brf", "needed_by": (needed_by or {}).get(name)})
        queue.publish(name, name[0], body[:-3] if name.endswith("?") else body)
    worker, embossed = Worker(queue, embosser, dead), 0
    for embosser.now in range(*ticks):
        try:
            embossed += worker.drain(embosser.now)
        except ZeroDivisionError:
            embossed = "the bug escaped"
            break
    return {
        "tried": embosser.tried,
        "times": embosser.times,
        "rushed": embosser.rushed,
        "embossed": embossed,
        "dead": [[message.id, reason] for message, reason in dead.letters],
        "quarantined": [message.id for message in dead.quarantined],
        "pending": [message.id for message in queue.pending()],
    }
