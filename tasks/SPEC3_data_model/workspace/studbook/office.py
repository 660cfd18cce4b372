"""The registrar's forms."""

import sqlite3


class Refused(Exception):
    """The database would not take the entry. The message is shown on the form."""


def _write(db, statement, values):
    try:
        return db.execute(statement, values).lastrowid
    except sqlite3.IntegrityError as error:
        raise Refused(str(error)) from error


def register_foal(db, name, sex, born_on, breeder, sire=None, dam=None, method="natural"):
    return _write(
        db,
        "INSERT INTO ponies (name, sex, born_on, breeder_id, sire_id, dam_id, method) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        (name.strip(), sex, born_on, breeder, sire, dam, method),
    )


def correct_parents(db, pony, sire, dam):
    """After a DNA test."""
    _write(db, "UPDATE ponies SET sire_id = ?, dam_id = ? WHERE id = ?", (sire, dam, pony))


def record_death(db, pony, died_on):
    _write(db, "UPDATE ponies SET died_on = ? WHERE id = ?", (died_on, pony))


def record_sale(db, pony, buyer, sold_on, today):
    return _write(
        db,
        "INSERT INTO transfers (pony_id, to_stud, sold_on, recorded_on) VALUES (?, ?, ?, ?)",
        (pony, buyer, sold_on, today),
    )


def countersign(db, transfer):
    _write(db, "UPDATE transfers SET countersigned = 1 WHERE id = ?", (transfer,))


def strike_out(db, pony):
    _write(db, "DELETE FROM ponies WHERE id = ?", (pony,))
