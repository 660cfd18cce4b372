«% block imports %»
«% endblock %»
from dataclasses import astuple, dataclass

from register.database import script

LOG_FILL = "INSERT INTO fill (serial, day, bar, o2_percent, compressor) VALUES (?, ?, ?, ?, ?)"


class Refused(Exception):
    def __init__(self, code):
        super().__init__(code)
        self.code = code


@dataclass(frozen=True)
class Fill:
    serial: str
    day: str
    bar: int
    o2_percent: int = 21
    compressor: str = "main"


class Register:
    def __init__(self, db):
        self._db = db

    def add_test(self, serial, day, passed):
        with self._db:
            self._db.execute("INSERT INTO test VALUES (?, ?, ?)", (serial, day, passed))

«% block writing %»
    def add_cylinder(self, serial, owner, rated_bar, o2_clean=False):
        with self._db:
            self._db.execute(
                "INSERT OR REPLACE INTO cylinder VALUES (?, ?, ?, ?)",
                (serial, owner, rated_bar, o2_clean),
            )

    def fill(self, fill):
        query = "SELECT rated_bar FROM cylinder WHERE serial = ?"
        cylinder = self._db.execute(query, (fill.serial,)).fetchone()
        if not cylinder:
            raise Refused("UNKNOWN_CYLINDER")
        if fill.bar >= cylinder[0]:
            raise Refused("TOO_FULL")
        if not self._db.execute("SELECT 1 FROM test WHERE serial = ?", (fill.serial,)).fetchone():
            raise Refused("NEVER_TESTED")
        with self._db:
            self._db.execute(LOG_FILL, astuple(fill))

    def fill_rack(self, fills):
        for fill in fills:
            self.fill(fill)
        return []
«% endblock %»

    def history(self, serial):
        return self._db.execute(script("history"), {"serial": serial}).fetchall()

    def dues(self, year):
        return self._db.execute(script("dues"), {"year": str(year)}).fetchall()
