"""The operator's console: reads radio reports, and shows the board after each."""

import sqlite3
import sys

from race import radio, screen
from race.board import board
from race.db import UnknownBib

db = sqlite3.connect(sys.argv[1])
db.row_factory = sqlite3.Row
db.execute("PRAGMA foreign_keys = ON")
field = [row["bib"] for row in db.execute("SELECT bib FROM teams")]
for line in sys.stdin:
    try:
        radio.enter(db, line)
    except (ValueError, UnknownBib) as error:
        print(error, file=sys.stderr)
    else:
        print(screen.draw(board(db, field)))
