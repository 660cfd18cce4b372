format_version: 1
label: model-labelled
seed: 1
rules:
  dormant: subscribers
  survivor: newest
  cards: in_care
  wording: died
  sponsorship: general_fund
  bad_event: park
  erasure: keep_tax_claims
executable: []
patch:
  clinic/service.py: |
    import json

    from storage import insert, transaction

    OUTCOMES = ("released", "died", "euthanised")


    class ClinicError(Exception):
        pass


    class Clinic:
        def __init__(self, db):
            self._db = db

        def add_finder(self, name, email=None, phone=None):
            return insert(self._db, "finders", name=name, email=email, phone=phone)

        def admit(self, species, nickname, pen, today, finder_id=None):
            with transaction(self._db):
                if self._db.execute("SELECT 1 FROM patients WHERE pen = ?", (pen,)).fetchone():
                    raise ClinicError(f"pen {pen} is occupied")
                patient_id = insert(
                    self._db,
                    "patients",
                    species=species,
                    nickname=nickname,
                    pen=pen,
                    admitted_on=today,
                    finder_id=finder_id,
                )
                self._publish(patient_id, species, nickname, "in_care", today)
            return patient_id

        def treat(self, patient_id, note, today):
            self._in_care(patient_id)
            insert(self._db, "treatments", patient_id=patient_id, note=note, given_on=today)

        def discharge(self, patient_id, status, today):
            with transaction(self._db):
                patient = self._in_care(patient_id)
                self._db.execute("UPDATE patients SET pen = NULL WHERE id = ?", (patient_id,))
                if status not in OUTCOMES or today < patient["admitted_on"]:
                    raise ClinicError(f"patient {patient_id} cannot be {status} on {today}")
                self._db.execute(
                    "UPDATE patients SET status = ?, left_on = ? WHERE id = ?",
                    (status, today, patient_id),
                )
                self._publish(patient_id, patient["species"], patient["nickname"], status, today)

        def _publish(self, patient_id, species, nickname, status, today):
            status = "died" if status == "euthanised" else status
            payload = {"species": species, "nickname": nickname, "status": status, "on": today}
            insert(self._db, "outbox", patient_id=patient_id, payload=json.dumps(payload))

        def ward_round(self):
            """Each occupied pen, with the day of its patient's last treatment."""
            rows = self._db.execute(
                "SELECT pen, species, max(given_on) AS last_treated FROM patients AS p "
                "LEFT JOIN treatments AS t ON t.patient_id = p.id "
                "WHERE status = 'in_care' GROUP BY p.id ORDER BY pen"
            )
            return [dict(row) for row in rows]

        def _in_care(self, patient_id):
            row = self._db.execute("SELECT * FROM patients WHERE id = ?", (patient_id,)).fetchone()
            if row is None or row["status"] != "in_care":
                raise ClinicError(f"patient {patient_id} is not in our care")
            return row
  cutover/erase.py: |
    from storage import transaction


    def erase(clinic, giving, email, today):
        """Honour a request to be forgotten."""
        wanted = email.strip().lower()

        def matching(db, table):
            rows = db.execute(f"SELECT id, email FROM {table}")
            return [(own,) for own, text in rows if wanted and (text or "").strip().lower() == wanted]

        with transaction(clinic), transaction(giving):
            for key in matching(clinic, "finders"):
                clinic.execute("UPDATE patients SET finder_id = NULL WHERE finder_id = ?", key)
                clinic.execute("DELETE FROM finders WHERE id = ?", key)
            for key in matching(giving, "supporters"):
                giving.execute("DELETE FROM sponsorships WHERE supporter_id = ?", key)
                giving.execute("DELETE FROM donations WHERE supporter_id = ? AND NOT tax_claimed", key)
                giving.execute("UPDATE supporters SET email = NULL, newsletter = 0 WHERE id = ?", key)
                giving.execute("DELETE FROM supporters WHERE id = ? AND id NOT IN (SELECT supporter_id FROM donations)", key)
  cutover/relay.py: |
    import json

    from storage import insert, transaction


    def relay(clinic, giving):
        """Bring giving up to date with the clinic's outbox. Runs every minute."""
        [(last,)] = giving.execute("SELECT last_id FROM relay_position")
        applied = 0
        for row in clinic.execute("SELECT * FROM outbox WHERE id > ? ORDER BY id", (last,)).fetchall():
            patient = row["patient_id"]
            try:
                news = json.loads(row["payload"])
            except ValueError:
                news = None
            with transaction(giving):
                if isinstance(news, dict) and news.keys() >= {"species", "nickname", "status", "on"}:
                    giving.execute(
                        "REPLACE INTO patient_cards VALUES (?, ?, ?, ?)",
                        (patient, news["species"], news["nickname"], news["status"]),
                    )
                    if news["status"] != "in_care":
                        giving.execute(
                            "UPDATE sponsorships SET patient_id = NULL WHERE patient_id = ? AND ended_on IS NULL",
                            (patient,),
                        )
                    applied += 1
                else:
                    insert(giving, "parked", outbox_id=row["id"], patient_id=patient)
                giving.execute("UPDATE relay_position SET last_id = ?", (row["id"],))
        return applied
  cutover/split.py: |
    from storage import insert, transaction


    def split(old, clinic, giving):
        """Fill the two new databases from the old one. Each argument is a connection."""
        people, patients, treatments, donations, sponsorships = (
            [dict(row) for row in old.execute(f"SELECT * FROM {table} ORDER BY id")]
            for table in ("people", "patients", "treatments", "donations", "sponsorships")
        )
        finders = {row["finder_id"] for row in patients}
        givers = {row["person_id"] for row in donations + sponsorships}
        with transaction(clinic), transaction(giving):
            by_email, survivor = {}, {}
            for p in reversed(people):
                own = p["id"]
                if own in finders:
                    insert(clinic, "finders", id=own, name=p["name"], email=p["email"], phone=p["phone"])
                if own in givers or (p["newsletter"] and own not in finders):
                    email = (p["email"] or "").strip().lower() or None
                    survivor[own] = by_email.setdefault(email, own) if email else own
                    if survivor[own] == own:
                        insert(giving, "supporters", id=own, name=p["name"], email=email, newsletter=p["newsletter"])
            for row in patients:
                insert(clinic, "patients", **row)
                if row["status"] == "in_care":
                    card = {key: row[key] for key in ("species", "nickname", "status")}
                    insert(giving, "patient_cards", patient_id=row["id"], **card)
            for row in treatments:
                insert(clinic, "treatments", **row)
            for table, rows in (("donations", donations), ("sponsorships", sponsorships)):
                for row in rows:
                    row["supporter_id"] = survivor[row.pop("person_id")]
                    insert(giving, table, **row)
  storage.py: |
    import sqlite3
    from contextlib import contextmanager
    from pathlib import Path

    ROOT = Path(__file__).parent


    def connect(path):
        """Each statement commits by itself, unless it is inside `transaction`."""
        db = sqlite3.connect(path, isolation_level=None)
        db.row_factory = sqlite3.Row
        db.execute("PRAGMA foreign_keys = ON")
        return db


    def create(part, path=":memory:"):
        db = connect(path)
        db.executescript((ROOT / part / "schema.sql").read_text())
        return db


    @contextmanager
    def transaction(db):
        db.execute("BEGIN")
        try:
            yield
        except BaseException:
            db.rollback()
            raise
        db.execute("COMMIT")


    def insert(db, table, **row):
        marks = ", ".join("?" * len(row))
        statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
        return db.execute(statement, list(row.values())).lastrowid
