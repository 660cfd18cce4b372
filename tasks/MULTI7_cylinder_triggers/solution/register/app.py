«% extends "workspace/register/app.py" %»
«% block imports %»
import sqlite3
«% endblock %»
«% block writing %»
    def add_cylinder(self, serial, owner, rated_bar, o2_clean=False):
        with self._db:
            self._db.execute(
                "INSERT INTO cylinder VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                "owner = excluded.owner, rated_bar = excluded.rated_bar, o2_clean = excluded.o2_clean",
                (serial, owner, rated_bar, o2_clean),
            )

    def fill(self, fill):
        for _, code in self.fill_rack([fill]):
            raise Refused(code)

    def fill_rack(self, fills):
        refusals = []
        with self._db:
            for fill in fills:
                try:
                    self._db.execute(LOG_FILL, astuple(fill))
                except sqlite3.IntegrityError as error:
                    refusals.append((fill.serial, str(error)))
«% if batch == "all_or_nothing" %»
                    self._db.rollback()
«% endif %»
«% if batch != "skip" %»
                    break
«% endif %»
        return refusals
«% endblock %»
