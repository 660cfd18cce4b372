"""A step is SQL, as the panel would run it, or a call of the app."""

import sqlite3

from register.app import Fill, Refused, Register
from register.database import connect


def play(rows, steps):
    db = connect(":memory:")
    db.executescript(rows)
    register, seen = Register(db), []
    for step in steps:
        try:
            if isinstance(step, str):
                with db:
                    seen.append(db.execute(step).fetchall())
            elif step[0] == "fill":
                register.fill(Fill(*step[1]))
                seen.append([])
            elif step[0] == "rack":
                seen.append(register.fill_rack([Fill(*fill) for fill in step[1]]))
            else:
                register.add_cylinder(*step[1])
                seen.append([])
        except Refused as refusal:
            seen.append(refusal.code)
        except sqlite3.IntegrityError as error:
            seen.append(str(error) if isinstance(step, str) else repr(error))
        db.rollback()
    return seen
