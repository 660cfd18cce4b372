"""Pedigrees. All of this takes it that parents are older than their foals."""


def _pony(db, pony_id):
    return db.execute("SELECT * FROM ponies WHERE id = ?", (pony_id,)).fetchone()


def chart(db, pony_id, generations=3, indent=""):
    pony = _pony(db, pony_id)
    if pony is None:
        return [f"{indent}unknown"]
    lines = [f"{indent}{pony['name']} ({pony['born_on'][:4]})"]
    if generations:
        for parent in (pony["sire_id"], pony["dam_id"]):
            lines += chart(db, parent, generations - 1, indent + "    ")
    return lines


def kinship(db, first_id, second_id):
    if first_id is None or second_id is None:
        return 0.0
    if first_id == second_id:
        return (1 + inbreeding(db, first_id)) / 2
    older, younger = sorted((_pony(db, first_id), _pony(db, second_id)), key=lambda p: p["born_on"])
    return sum(kinship(db, older["id"], younger[side]) for side in ("sire_id", "dam_id")) / 2


def inbreeding(db, pony_id):
    """Wright's coefficient."""
    pony = _pony(db, pony_id)
    return kinship(db, pony["sire_id"], pony["dam_id"])
