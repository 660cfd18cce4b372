"""The embosser maker's client. A refusal is a reply, and not an exception."""


class LinkDown(OSError):
    """The request could not be sent."""


class NoReply(TimeoutError):
    """The request was sent, and nothing came back."""


class Spooler:
    def __init__(self, exchange):
        self._exchange = exchange

    def enqueue(self, cells, copies, reference):
        """Gives {"ok": True, "job": N}, or {"ok": False, "faults": [...]}."""
        return self._exchange({"op": "enqueue", "cells": cells, "copies": copies, "ref": reference})

    def find(self, reference):
        """The number of the job with this reference, or None."""
        return self._exchange({"op": "find", "ref": reference})["job"]
