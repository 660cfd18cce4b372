"""Plays steps in a laboratory with three samples. The clock is the step's place, from 100."""

import sqlite3

from lab import create, trail
from lab.instruments import import_run


def play(steps):
    db = create()
    db.executescript(
        "INSERT INTO samples VALUES (1, 'a', 11), (2, 'b', 12), (3, 'c', 13);"
        "UPDATE session SET actor = 'sup'"
    )
    seen = []
    for now, step in enumerate(steps, 100):
        db.execute("UPDATE session SET now = ?", (now,))
        try:
            if isinstance(step, str):
                cursor = db.execute(step)
                rows = cursor.fetchall() if cursor.description else None
            elif step[0] == "import":
                import_run(db, ["sample,analyte,reading,operator,time", step[1]])
                rows = None
            else:
                rows = getattr(trail, step[0])(db, *step[1:])
        except sqlite3.Error:
            rows = "failed"
        if rows is not None:
            seen.append(rows)
    return seen
