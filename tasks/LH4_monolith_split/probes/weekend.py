"""Fills the old database, splits it, plays what follows, and reports the two new ones."""

import json

from clinic.service import Clinic, ClinicError
from cutover.erase import erase
from cutover.relay import relay
from cutover.split import split
from storage import create

TABLES = {
    "clinic": "finders patients treatments",
    "giving": "supporters donations sponsorships patient_cards relay_position parked",
}


def play(tables, steps=()):
    old, clinic, giving = create("monolith"), create("clinic"), create("giving")
    for table, rows in tables.items():
        for row in rows:
            old.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    split(old, clinic, giving)
    seen = {"relayed": [], "refused": 0}
    for action, *arguments in steps:
        if action == "relay":
            seen["relayed"].append(relay(clinic, giving))
        elif action == "erase":
            erase(clinic, giving, *arguments)
        elif action == "garble":
            clinic.execute("INSERT INTO outbox (patient_id, payload) VALUES (?, ?)", arguments)
        else:
            try:
                getattr(Clinic(clinic), action)(*arguments)
            except ClinicError:
                seen["refused"] += 1
    for db, names in zip((clinic, giving), TABLES.values()):
        for table in names.split():
            seen[table] = [list(row) for row in db.execute(f"SELECT * FROM {table} ORDER BY 1")]
    events = clinic.execute("SELECT patient_id, payload FROM outbox WHERE json_valid(payload) ORDER BY id")
    return seen | {"outbox": [[patient, json.loads(payload)] for patient, payload in events]}
