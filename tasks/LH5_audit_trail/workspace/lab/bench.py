class BenchError(Exception):
    pass


def receive(db, site):
    return db.execute(
        "INSERT INTO samples (site, received_at) SELECT ?, now FROM session", (site,)
    ).lastrowid


def enter(db, sample_id, analyte, value):
    return db.execute(
        "INSERT INTO results (sample_id, analyte, value, analyst, measured_at) "
        "SELECT ?, ?, ?, actor, now FROM session",
        (sample_id, analyte, value),
    ).lastrowid


def annotate(db, result_id, note):
    db.execute("UPDATE results SET note = ? WHERE id = ?", (note, result_id))


def approve(db, result_id):
    changed = db.execute(
        "UPDATE results SET status = 'approved' "
        "WHERE id = ? AND analyst <> (SELECT actor FROM session)",
        (result_id,),
    ).rowcount
    if not changed:
        raise BenchError("a result is approved by someone other than its analyst")


def discard(db, result_id):
    db.execute("DELETE FROM results WHERE id = ?", (result_id,))
