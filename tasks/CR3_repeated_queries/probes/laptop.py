"""Fills a race database, asks for the board, and counts the statements."""

import sqlite3

from race.board import board
from race.db import UnknownBib, create


def ask(tables, bibs, keys, budget=None):
    db = create()
    db.execute("INSERT INTO checkpoints VALUES ('Tarn', 30), ('Gap', 70), ('Mill', 110)")
    for table, rows in tables.items():
        db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)
    db.commit()
    db.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 50)
    statements = []
    db.set_trace_callback(statements.append)
    try:
        rows = board(db, bibs)
    except UnknownBib as error:
        return {"unknown": error.bibs}
    if budget and len(statements) > budget:
        return f"{len(statements)} statements"
    return [[row[key] for key in keys] for row in rows]
