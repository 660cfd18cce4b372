«% block board %»
from race.db import team


def _position(db, bib):
    passages = db.execute("SELECT * FROM passages WHERE bib = ?", (bib,)).fetchall()
    if not passages:
        return None, None
    return passages[-1]["checkpoint"], passages[-1]["at"]


def _is_running(db, chip):
    check = db.execute("SELECT verdict FROM vet_checks WHERE chip = ?", (chip,)).fetchone()
    return check is None or check["verdict"] == "fit"


def _dogs(db, bib):
    chips = db.execute("SELECT chip FROM dogs WHERE bib = ?", (bib,)).fetchall()
    return sum(_is_running(db, dog["chip"]) for dog in chips)


def _penalty(db, bib):
    rows = db.execute("SELECT DISTINCT minutes FROM penalties WHERE bib = ?", (bib,))
    return sum(row["minutes"] for row in rows)


def board(db, bibs):
    """A list of dicts, for the teams with these bibs (whole numbers)."""
    rows = []
    for bib in set(bibs):
        checkpoint, at = _position(db, bib)
        rows.append(
            {
                "bib": bib,
                "musher": team(db, bib)["musher"],
                "checkpoint": checkpoint,
                "at": at,
                "dogs": _dogs(db, bib),
                "penalty": _penalty(db, bib),
            }
        )
    return rows
«% endblock %»
