import json

from storage import insert, transaction

LEAVE = """
UPDATE sponsorships SET «{"ends_that_day": "ended_on = :on", "ends_with_month": "ended_on = date(:on, 'start of month', '+1 month', '-1 day')", "general_fund": "patient_id = NULL"}[sponsorship]»
WHERE patient_id = :id AND ended_on IS NULL AND :status <> 'in_care'
"""
CARD = "REPLACE INTO patient_cards VALUES (:id, :species, :nickname, :status)"


def relay(clinic, giving):
    """Bring giving up to date with the clinic's outbox. Runs every minute."""
    [position] = giving.execute("SELECT last_id FROM relay_position").fetchone()
    applied = 0
    for row in clinic.execute("SELECT * FROM outbox WHERE id > ? ORDER BY id", (position,)):
        event = _event(row)
«% if bad_event == "stop" %»
        if event is None:
            break
«% elif bad_event == "park_patient" %»
        if giving.execute("SELECT 1 FROM parked WHERE patient_id = ?", (row["patient_id"],)).fetchone():
            event = None
«% endif %»
        with transaction(giving):
            if event is None:
                insert(giving, "parked", outbox_id=row["id"], patient_id=row["patient_id"])
            else:
                giving.execute(CARD, event)
                giving.execute(LEAVE, event)
                applied += 1
            giving.execute("UPDATE relay_position SET last_id = ?", (row["id"],))
    return applied


def _event(row):
    try:
        payload = json.loads(row["payload"])
        fields = {name: payload[name] for name in ("species", "nickname", "status", "on")}
    except (ValueError, KeyError, TypeError):
        return None
    return fields | {"id": row["patient_id"]}
