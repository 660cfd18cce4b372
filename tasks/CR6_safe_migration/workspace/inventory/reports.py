YEARS_BETWEEN_INSPECTIONS = «interval»

DUE = """
    SELECT street, trees.id, species, max(day) AS last
    FROM trees LEFT JOIN inspections ON tree_id = trees.id
    WHERE felled_on IS NULL
    GROUP BY trees.id
    HAVING last IS NULL OR date(last, :interval) <= :today
    ORDER BY street, trees.id
"""

WARDS = """
    SELECT name, count(trees.id), round(avg(girth_cm))
    FROM wards LEFT JOIN trees ON ward_id = wards.id AND felled_on IS NULL
    GROUP BY wards.id
    ORDER BY name
"""


def due(db, today):
    """Standing trees that need a visit, in walking order."""
    interval = f"+{YEARS_BETWEEN_INSPECTIONS} years"
    return db.execute(DUE, {"today": today, "interval": interval}).fetchall()


def wards(db):
    """Each ward's standing trees and their mean girth."""
    return db.execute(WARDS).fetchall()
