"""What the desk program does to the database. Staff type the location by hand."""


def accession(db, taxon, collector, collected_on, location=None):
    """Register a newly mounted sheet, and return its barcode."""
    [(number,)] = db.execute("SELECT coalesce(max(id), 0) + 1 FROM sheets")
    barcode = f"«prefix»{number:06}"
    db.execute(
        "INSERT INTO sheets (barcode, taxon_id, collector, collected_on, location) "
        "VALUES (?, ?, ?, ?, ?)",
        (barcode, _taxon_id(db, taxon), collector, collected_on, location),
    )
    return barcode


def refile(db, barcode, location):
    db.execute("UPDATE sheets SET location = ? WHERE barcode = ?", (location, barcode))


def redetermine(db, barcode, taxon):
    """A botanist has put a new name to the sheet."""
    db.execute("UPDATE sheets SET taxon_id = ? WHERE barcode = ?", (_taxon_id(db, taxon), barcode))


def request(db, barcode, visitor):
    db.execute(
        "INSERT INTO requests (sheet_id, visitor) SELECT id, ? FROM sheets WHERE barcode = ?",
        (visitor, barcode),
    )


def labels(db, visitor):
    """The slips for the label printer, one for each sheet to fetch."""
    rows = db.execute(
        "SELECT barcode, location FROM pick_list WHERE visitor = ? ORDER BY location", (visitor,)
    )
    return [f"{barcode}  {location or 'not filed'}" for barcode, location in rows]


def _taxon_id(db, name):
    row = db.execute("SELECT id FROM taxa WHERE name = ?", (name,)).fetchone()
    if row is None:
        raise LookupError(f"{name} is not in the list of taxa")
    return row[0]
