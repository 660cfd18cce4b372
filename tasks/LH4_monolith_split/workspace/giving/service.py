from storage import insert


class GivingError(Exception):
    pass


class Giving:
    def __init__(self, db):
        self._db = db

    def supporter(self, name, email):
        """The id of the supporter with this email, who is added if new."""
        email = email.strip().lower()
        row = self._db.execute("SELECT id FROM supporters WHERE email = ?", (email,)).fetchone()
        return row["id"] if row else insert(self._db, "supporters", name=name, email=email)

    def donate(self, supporter_id, cents, today):
        if cents <= 0:
            raise GivingError("a donation must be above zero")
        return insert(self._db, "donations", supporter_id=supporter_id, cents=cents, given_on=today)

    def sponsor(self, supporter_id, patient_id, monthly_cents):
        card = self._db.execute(
            "SELECT status FROM patient_cards WHERE patient_id = ?", (patient_id,)
        ).fetchone()
        if card is None or card["status"] != "in_care":
            raise GivingError(f"patient {patient_id} cannot be sponsored")
        return insert(
            self._db,
            "sponsorships",
            supporter_id=supporter_id,
            patient_id=patient_id,
            monthly_cents=monthly_cents,
        )

    def collections(self, day):
        """What the bank is to collect from each supporter on a day."""
        rows = self._db.execute(
            "SELECT supporter_id, sum(monthly_cents) FROM sponsorships "
            "WHERE ended_on IS NULL OR ended_on >= ? GROUP BY supporter_id",
            (day,),
        )
        return dict(map(tuple, rows))

    def animals_of(self, supporter_id):
        """For the supporter's page on our web site."""
        rows = self._db.execute(
            "SELECT coalesce(nickname, species) AS animal, status FROM sponsorships "
            "JOIN patient_cards USING (patient_id) WHERE supporter_id = ? ORDER BY id",
            (supporter_id,),
        )
        return [dict(row) for row in rows]

    def mailing_list(self):
        rows = self._db.execute(
            "SELECT email FROM supporters WHERE newsletter AND email IS NOT NULL ORDER BY email"
        )
        return [row["email"] for row in rows]
