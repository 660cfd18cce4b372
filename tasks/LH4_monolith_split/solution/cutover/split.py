from clinic.service import public_status
from storage import insert, transaction

SUPPORTERS = """
SELECT id, name, nullif(lower(trim(email)), '') AS email, newsletter FROM people
WHERE id IN (SELECT person_id FROM donations UNION SELECT person_id FROM sponsorships)
«% if dormant != "dropped" %»
   OR (NOT EXISTS (SELECT 1 FROM patients WHERE finder_id = people.id)«" AND newsletter" if dormant == "subscribers" else ""»)
«% endif %»
ORDER BY «{"oldest": "id", "newest": "id DESC", "last_giver": "(SELECT max(given_on) FROM donations WHERE person_id = people.id) DESC, id"}[survivor]»
"""
FINDERS = "SELECT id, name, email, phone FROM people WHERE id IN (SELECT finder_id FROM patients)"
CARDS = """
SELECT id AS patient_id, species, nickname, status FROM patients
«{"all": "", "in_care": "WHERE status = 'in_care'", "ever_sponsored": "WHERE id IN (SELECT patient_id FROM sponsorships)"}[cards]»
"""


def split(old, clinic, giving):
    """Fill the two new databases from the old one. Each argument is a connection."""
    with transaction(clinic), transaction(giving):
        for row in old.execute(FINDERS):
            insert(clinic, "finders", **row)
        for table in ("patients", "treatments"):
            for row in old.execute(f"SELECT * FROM {table}"):
                insert(clinic, table, **row)
        by_email, survivor = {}, {}
        for row in old.execute(SUPPORTERS):
            survivor[row["id"]] = by_email.setdefault(row["email"] or row["id"], row["id"])
            if survivor[row["id"]] == row["id"]:
                insert(giving, "supporters", **row)
        for table in ("donations", "sponsorships"):
            for row in map(dict, old.execute(f"SELECT * FROM {table}")):
                row["supporter_id"] = survivor[row.pop("person_id")]
                insert(giving, table, **row)
        for row in map(dict, old.execute(CARDS)):
            insert(giving, "patient_cards", **row | {"status": public_status(row["status"])})
