SILENT_MINUTES = 14 * 60

QUERY = """
    SELECT teams.bib, musher, coalesce(max(at), 0) AS last_heard
    FROM teams LEFT JOIN passages ON passages.bib = teams.bib AND NOT voided
    GROUP BY teams.bib
    HAVING last_heard <= :cutoff AND NOT coalesce(max(checkpoint = :finish), 0)
    ORDER BY last_heard, teams.bib
"""


def overdue(db, now):
    """Teams on the trail of which nothing has been heard for too long, the longest first."""
    [finish] = db.execute("SELECT name FROM checkpoints ORDER BY mile DESC LIMIT 1").fetchone()
    rows = db.execute(QUERY, {"cutoff": now - SILENT_MINUTES, "finish": finish})
    return [dict(row) for row in rows]
