"""Plays steps on a queue. A sheet's `fails` names what the handler does with it, every time."""

import logging
import sqlite3

from sheetline import errors
from sheetline.queue import Queue
from sheetline.worker import Worker


class Killed(BaseException):
    pass


def play(steps):
    logging.disable()
    connection, calls, seen = sqlite3.connect(":memory:"), [], []

    def handler(sheet):
        calls.append(sheet["name"])
        fails = sheet.get("fails")
        if fails == "kill":
            # As after a real kill, nothing that was not committed is kept, and no clean-up counts.
            connection.rollback()
            connection.backup(remains)
            raise Killed
        if fails == "varies":
            raise RuntimeError(f"call {len(calls)}")
        if fails:
            raise getattr(errors, fails)("as before")

    queue = Queue(connection)
    worker = Worker(queue, handler)
    for verb, *arguments in steps:
        if verb == "drain":
            before = len(calls)
            for _ in range(20):
                remains = sqlite3.connect(":memory:")
                try:
                    if not worker.step(*arguments):
                        break
                except Killed:
                    connection = remains
                    queue = Queue(connection)
                    worker = Worker(queue, handler)
            seen.append("".join(calls[before:]))
        else:
            try:
                seen.append(getattr(queue, verb)(*arguments))
            except errors.QueueError:
                seen.append("refused")
    rows = connection.execute("SELECT id, state, reason FROM messages ORDER BY id")
    return {"seen": seen, "rows": [f"{id} {reason if state == 'dead' else state}" for id, state, reason in rows]}
