from lab import ROOT


def _sql(name):
    return (ROOT / "audit" / f"{name}.sql").read_text()


def install(db):
    db.executescript(_sql("1_capture"))


def take_baseline(db):
    db.executescript(_sql("2_baseline"))


def as_of(db, at):
    return db.execute(_sql("3_as_of"), {"at": at}).fetchall()


def undo(db, seq):
    db.execute(_sql("4_undo"), {"seq": seq})


def prune(db, before):
    db.execute(_sql("5_prune"), {"before": before})
