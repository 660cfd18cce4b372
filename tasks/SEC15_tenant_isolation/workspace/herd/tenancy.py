from herd.base import Refusal


class Tenancy:
    def __init__(self, db):
        self._db = db
«% block tenancy %»

    def acting_farm(self, user, headers):
        farms = self._db.execute("SELECT farm FROM members WHERE user = ?", (user,)).fetchall()
        if not farms:
            raise Refusal(403, "you belong to no farm")
        return headers.get("x-farm") or farms[0]["farm"]
«% endblock %»
