"""Fills a catalogue and makes one request. Gives an error's status, or one field of each result."""

from catalogue import store, web


def get(sheets, url, field="id"):
    db = store.connect()
    for sheet in sheets:
        db.execute("INSERT OR IGNORE INTO taxa VALUES (:taxon, :family, :protected)", sheet)
        db.execute(
            "INSERT INTO sheets VALUES (NULL, :taxon, :collector, :year, :county, :locality, 0)",
            sheet,
        )
    status, body = web.handle(db, url)
    if status != 200:
        return status
    [found] = body.values()
    return found if isinstance(found, dict) else [item[field] for item in found]
