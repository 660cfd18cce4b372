"""For the quality manager: python3 -m lab DATABASE WHO {as-of,undo,prune,show} NUMBER"""

import argparse
import sqlite3
import time

from lab import sign_in, trail


def show(db, result_id):
    return db.execute(
        "SELECT seq, at, actor, op, value, status, note FROM history "
        "WHERE result_id = ? ORDER BY seq",
        (result_id,),
    ).fetchall()


COMMANDS = {"as-of": trail.as_of, "undo": trail.undo, "prune": trail.prune, "show": show}

parser = argparse.ArgumentParser(prog="lab", description=__doc__)
parser.add_argument("database")
parser.add_argument("who")
parser.add_argument("command", choices=COMMANDS)
parser.add_argument("number", type=int, help="a time, an entry or a result, as the command needs")
arguments = parser.parse_args()

now = int(time.time())
with sqlite3.connect(arguments.database) as connection:
    sign_in(connection, arguments.who, now)
    for row in COMMANDS[arguments.command](connection, arguments.number) or []:
        print(*("" if cell is None else cell for cell in row), sep="\t")
    sign_in(connection, None, now)
