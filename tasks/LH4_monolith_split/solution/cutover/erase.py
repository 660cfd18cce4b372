from storage import transaction

FINDERS = "(SELECT id FROM finders WHERE lower(trim(email)) = :email)"
THEIRS = "supporter_id IN (SELECT id FROM supporters WHERE email = :email)"
IN_GIVING = [
«% if erasure == "anonymise" %»
    f"UPDATE sponsorships SET ended_on = :today WHERE {THEIRS} AND ended_on IS NULL",
    "UPDATE supporters SET name = 'Erased', email = NULL, newsletter = 0 WHERE email = :email",
«% else %»
    f"DELETE FROM sponsorships WHERE {THEIRS}",
    f"DELETE FROM donations WHERE {THEIRS}«" AND NOT tax_claimed" if erasure == "keep_tax_claims" else ""»",
    "DELETE FROM supporters WHERE email = :email AND id NOT IN (SELECT supporter_id FROM donations)",
    "UPDATE supporters SET email = NULL, newsletter = 0 WHERE email = :email",
«% endif %»
]


def erase(clinic, giving, email, today):
    """Honour a request to be forgotten."""
    values = {"email": email.strip().lower(), "today": today}
    with transaction(clinic), transaction(giving):
        clinic.execute(f"UPDATE patients SET finder_id = NULL WHERE finder_id IN {FINDERS}", values)
        clinic.execute(f"DELETE FROM finders WHERE id IN {FINDERS}", values)
        for statement in IN_GIVING:
            giving.execute(statement, values)
