«% block imports %»
from storage import insert, transaction
«% endblock %»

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
«% block admitted %»
«% endblock %»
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
«% block discharged %»
«% endblock %»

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
