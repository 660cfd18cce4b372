def breaches(db):
    """Approved results above their limit, which go to the regulator on the same day."""
    return db.execute(
        "SELECT site, analyte, value FROM results "
        "JOIN samples ON samples.id = sample_id JOIN analytes ON code = analyte "
        "WHERE status = 'approved' AND value > max_value ORDER BY site, analyte"
    ).fetchall()


def certificate(db, sample_id):
    [site] = db.execute("SELECT site FROM samples WHERE id = ?", (sample_id,)).fetchone()
    rows = db.execute(
        "SELECT analyte, value, unit, max_value, status FROM results "
        "JOIN analytes ON code = analyte WHERE sample_id = ? ORDER BY analyte",
        (sample_id,),
    )
    lines = [f"«utility»: sample {sample_id}, {site}"]
    for analyte, value, unit, limit, status in rows:
        if status != "approved":
            finding = "to follow"
        elif value is None:
            finding = "no reading"
        else:
            finding = f"{value:g} {unit}" + (" ABOVE LIMIT" if value > limit else "")
        lines.append(f"{analyte}: {finding}")
    return lines
