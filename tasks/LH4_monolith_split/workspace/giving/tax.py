"""The quarterly claim for tax relief on donations."""

from storage import transaction


def claim(db, up_to):
    """Marks the unclaimed donations up to a day as claimed, and gives the lines of the form."""
    with transaction(db):
        lines = db.execute(
            "SELECT name, max(given_on) AS last_gift, sum(cents) AS cents "
            "FROM donations JOIN supporters AS s ON s.id = supporter_id "
            "WHERE NOT tax_claimed AND given_on <= ? GROUP BY s.id ORDER BY name",
            (up_to,),
        ).fetchall()
        db.execute("UPDATE donations SET tax_claimed = 1 WHERE given_on <= ?", (up_to,))
    return [dict(line) for line in lines]
