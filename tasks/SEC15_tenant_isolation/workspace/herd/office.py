"""What the co-operative's staff do."""

PENCE_A_COW = 85
LEAST_PENCE = 2500


def enrol_farm(db, farm, name, region):
    with db:
        db.execute("INSERT INTO farms VALUES (?, ?, ?)", (farm, name, region))


def add_member(db, user, farm, role, joined):
    with db:
        db.execute("INSERT INTO members VALUES (?, ?, ?, ?)", (user, farm, role, joined))


def remove_member(db, user, farm):
    others = "SELECT 1 FROM members WHERE farm = ? AND user <> ? AND role = 'owner'"
    if not db.execute(others, (farm, user)).fetchone():
        raise ValueError("a farm cannot lose its last owner")
    with db:
        db.execute("DELETE FROM members WHERE user = ? AND farm = ?", (user, farm))


def open_claims(db):
    """Claims to cows that are still registered elsewhere, the oldest first."""
    sql = """
        SELECT tag, claims.farm AS claimant, cows.farm AS keeper, min(day) AS since
        FROM claims JOIN cows USING (tag) WHERE claims.farm <> cows.farm
        GROUP BY tag, claims.farm ORDER BY since, tag
    """
    return [dict(row) for row in db.execute(sql)]


def monthly_fees(db, month):
    """Pence by farm, for the cows that it recorded in a month such as 2025-04."""
    sql = """
        SELECT id, count(DISTINCT tag) FROM farms
        LEFT JOIN yields ON farm = id AND substr(day, 1, 7) = ? GROUP BY id
    """
    return {farm: max(cows * PENCE_A_COW, LEAST_PENCE) for farm, cows in db.execute(sql, (month,))}
