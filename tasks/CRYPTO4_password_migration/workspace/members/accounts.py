from members import hashes

SHORTEST_PASSWORD = «shortest»


class Accounts:
    def __init__(self, rows, settings):
        """`rows` has a dict with `hash` and `staff` for each membership number."""
        self._rows = rows
        self._settings = settings

    def set_password(self, number, password):
        if len(password) < SHORTEST_PASSWORD:
            raise ValueError(f"use at least {SHORTEST_PASSWORD} characters")
        self._rows[number]["hash"] = hashes.make(password, self._settings)

    def sign_in(self, number, password):
        row = self._rows.get(number)
        if row is None or not hashes.matches(row["hash"], password, self._settings):
            return "denied"
«% block rest %»
        return "ok"

    def migrate(self):
        raise NotImplementedError("waiting for the consultant's plan")
«% endblock %»
