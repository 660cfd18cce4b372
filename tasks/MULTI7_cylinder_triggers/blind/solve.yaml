format_version: 1
label: model-labelled
seed: 0
rules:
  in_test: year_end
  hot_fill: ten_bar
  oily_air: spoils_if_rich
  deleting: archived
  batch: stop
executable: []
patch:
  db/triggers.sql: |
    -- The panel leaves foreign keys off.
    CREATE TRIGGER fill_needs_a_cylinder BEFORE INSERT ON fill
    WHEN NOT EXISTS (SELECT 1 FROM cylinder WHERE serial = NEW.serial)
    BEGIN
        SELECT RAISE(ABORT, 'UNKNOWN_CYLINDER');
    END;

    CREATE TRIGGER fill_conditions BEFORE INSERT ON fill
    WHEN EXISTS (SELECT 1 FROM cylinder WHERE serial = NEW.serial)
    BEGIN
        SELECT RAISE(ABORT, 'OUT_OF_TEST') WHERE 1 IS NOT (
            SELECT passed AND substr(NEW.day, 1, 4) - substr(day, 1, 4) <= 3 FROM test
            WHERE serial = NEW.serial AND day <= NEW.day ORDER BY day DESC LIMIT 1);
        SELECT RAISE(ABORT, 'OVER_PRESSURE') FROM cylinder WHERE serial = NEW.serial AND NEW.bar > rated_bar + 10;
        SELECT RAISE(ABORT, 'NOT_CLEAN') FROM cylinder WHERE serial = NEW.serial AND NEW.o2_percent > 40 AND NOT o2_clean;
    END;

    CREATE TRIGGER fill_oils AFTER INSERT ON fill
    WHEN NEW.compressor = 'portable' AND NEW.o2_percent > 21
    BEGIN
        UPDATE cylinder SET o2_clean = 0 WHERE serial = NEW.serial;
    END;

    CREATE TRIGGER fill_struck AFTER DELETE ON fill
    BEGIN
        INSERT INTO struck_fill VALUES (OLD.id, OLD.serial, OLD.day, OLD.bar, OLD.o2_percent, OLD.compressor, OLD.void);
    END;
  register/app.py: |
    import sqlite3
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

        def add_cylinder(self, serial, owner, rated_bar, o2_clean=False):
            with self._db:
                self._db.execute(
                    "INSERT INTO cylinder VALUES (?, ?, ?, ?) ON CONFLICT (serial) DO UPDATE SET "
                    "owner = excluded.owner, rated_bar = excluded.rated_bar, o2_clean = excluded.o2_clean",
                    (serial, owner, rated_bar, o2_clean),
                )

        def fill(self, fill):
            try:
                with self._db:
                    self._db.execute(LOG_FILL, astuple(fill))
            except sqlite3.IntegrityError as error:
                if str(error) in ("UNKNOWN_CYLINDER", "OUT_OF_TEST", "OVER_PRESSURE", "NOT_CLEAN"):
                    raise Refused(str(error)) from error
                raise

        def fill_rack(self, fills):
            for fill in fills:
                try:
                    self.fill(fill)
                except Refused as refusal:
                    return [(fill.serial, refusal.code)]
            return []

        def history(self, serial):
            return self._db.execute(script("history"), {"serial": serial}).fetchall()

        def dues(self, year):
            return self._db.execute(script("dues"), {"year": str(year)}).fetchall()
