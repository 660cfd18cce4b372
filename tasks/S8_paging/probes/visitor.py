"""Pages through a catalogue. A step is SQL, or the arguments of a call with the last cursor."""

from catalogue import create, editing
from catalogue.listing import ListingError, list_recordings


def play(recordings, steps):
    db = create()
    for recording in recordings:
        editing.add(db, "Tape", **recording)
    seen, cursor = {"pages": [], "totals": [], "more": []}, None
    for step in steps:
        if isinstance(step, str):
            db.execute(step)
            continue
        try:
            page = list_recordings(db, **{"cursor": cursor} | step)
        except ListingError:
            seen["pages"].append("refused")
            continue
        cursor = page["next"]
        seen["pages"].append([item["id"] for item in page["items"]])
        seen["totals"].append(page["total"])
        seen["more"].append(cursor is not None)
    return seen
