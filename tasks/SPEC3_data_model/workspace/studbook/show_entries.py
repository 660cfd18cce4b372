"""The show secretary's import: foals first seen at a show, from the entry sheet."""

import csv
import sqlite3


def _id_of(db, full_name):
    """A blank stands for an unknown parent."""
    if not full_name:
        return None
    row = db.execute("SELECT id FROM printed_book WHERE full_name = ?", (full_name,)).fetchone()
    if row is None:
        raise LookupError(f"{full_name} is not in the book")
    return row["id"]


def import_sheet(db, lines):
    """Enters what it can. Gives the line number and the reason for each of the rest."""
    studs = {row["prefix"]: row["id"] for row in db.execute("SELECT * FROM studs")}
    problems = []
    for number, entry in enumerate(csv.DictReader(lines), 2):
        try:
            db.execute(
                "INSERT INTO ponies (name, sex, born_on, breeder_id, sire_id, dam_id) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (
                    entry["name"],
                    {"colt": "M", "filly": "F"}[entry["class"]],
                    entry["born"],
                    studs[entry["stud"]],
                    _id_of(db, entry["sire"]),
                    _id_of(db, entry["dam"]),
                ),
            )
        except (LookupError, sqlite3.IntegrityError) as error:
            problems.append((number, str(error)))
    return problems
