"""Fills a database at version 2, migrates it, and runs statements on the result."""

import sqlite3

from inventory import migrate


def rehearse(trees, inspections, statements):
    db = migrate.connect()
    migrate.apply(db, up_to=2)
    db.execute("INSERT INTO wards VALUES (1, 'Castle'), (2, 'Quay'), (3, 'Abbey')")
    db.executemany("INSERT INTO trees VALUES (:id, :tag, 'Tilia', :street, :ward, :girth, NULL, :notes)", trees)
    db.executemany("INSERT INTO inspections VALUES (?, ?, ?, 3, ?)", inspections)
    db.execute("INSERT INTO work_orders SELECT id + 100, id, 'prune', 'open' FROM trees")
    db.execute("INSERT INTO trees (id, species, street) VALUES (900, 'Ulmus', 'Gone')")
    db.execute("DELETE FROM trees WHERE id = 900")
    migrate.apply(db)
    seen = []
    for statement in statements:
        try:
            seen.append(db.execute(statement).fetchall())
        except sqlite3.IntegrityError:
            seen.append("refused")
    return seen
