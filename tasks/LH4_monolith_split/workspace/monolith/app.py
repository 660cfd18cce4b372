"""Today's system. Anyone with a login can see and do all of this."""

from storage import insert


def add_person(db, name, email=None, phone=None, newsletter=False):
    """Reception and the web form both come here, and neither looks for an existing record."""
    return insert(db, "people", name=name, email=email, phone=phone, newsletter=newsletter)


def admit(db, species, nickname, pen, today, finder_id=None):
    return insert(
        db,
        "patients",
        species=species,
        nickname=nickname,
        pen=pen,
        admitted_on=today,
        finder_id=finder_id,
    )


def treat(db, patient_id, note, today):
    insert(db, "treatments", patient_id=patient_id, note=note, given_on=today)


def discharge(db, patient_id, status, today):
    """The office is told by a note on the fridge, and sees to any sponsors."""
    db.execute(
        "UPDATE patients SET status = ?, left_on = ?, pen = NULL WHERE id = ?",
        (status, today, patient_id),
    )


def donate(db, person_id, cents, today):
    return insert(db, "donations", person_id=person_id, cents=cents, given_on=today)


def sponsor(db, person_id, patient_id, monthly_cents):
    return insert(
        db, "sponsorships", person_id=person_id, patient_id=patient_id, monthly_cents=monthly_cents
    )


def totals(db):
    """What the treasurer compares before and after the cutover."""
    return {
        "donated": db.execute("SELECT total(cents) FROM donations").fetchone()[0],
        "monthly": db.execute(
            "SELECT total(monthly_cents) FROM sponsorships WHERE ended_on IS NULL"
        ).fetchone()[0],
    }
