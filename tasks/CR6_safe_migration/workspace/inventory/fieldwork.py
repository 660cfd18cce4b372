POOR_VIGOUR = 2


def plant(db, tag, species, street, ward_id):
    cursor = db.execute(
        "INSERT INTO trees (tag, species, street, ward_id) VALUES (?, ?, ?, ?)",
        (tag.strip().upper(), species, street, ward_id),
    )
    return cursor.lastrowid


def inspect(db, tree_id, day, vigour, girth_cm=None):
    standing = "SELECT 1 FROM trees WHERE id = ? AND felled_on IS NULL"
    if not db.execute(standing, (tree_id,)).fetchone():
        raise ValueError(f"there is no standing tree {tree_id}")
    db.execute(
        "INSERT INTO inspections (tree_id, day, vigour, girth_cm) VALUES (?, ?, ?, ?)",
        (tree_id, day, vigour, girth_cm),
    )
    if girth_cm is not None:
        db.execute("UPDATE trees SET girth_cm = ? WHERE id = ?", (girth_cm, tree_id))
    if vigour <= POOR_VIGOUR:
        order(db, tree_id, "climbing inspection")


def order(db, tree_id, job):
    """Raise a work order, unless the same one is open."""
    db.execute(
        """
        INSERT INTO work_orders (tree_id, job)
        SELECT :tree, :job WHERE NOT EXISTS (
            SELECT 1 FROM work_orders WHERE tree_id = :tree AND job = :job AND state = 'open'
        )
        """,
        {"tree": tree_id, "job": job},
    )


def fell(db, tree_id, day):
    db.execute("UPDATE trees SET felled_on = ? WHERE id = ?", (day, tree_id))
