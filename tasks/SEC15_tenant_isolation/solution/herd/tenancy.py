«% extends "workspace/herd/tenancy.py" %»
«% block tenancy %»
«% if no_header == "last_used" %»
        self._last = {}
«% endif %»

    def acting_farm(self, user, headers):
        rows = self._db.execute("SELECT farm FROM members WHERE user = ? ORDER BY joined", (user,))
        farms, named = [row["farm"] for row in rows], headers.get("x-farm")
        if not farms or named not in (None, *farms):
            raise Refusal(403, "you do not belong to that farm")
«% if no_header == "last_used" %»
        if named:
            self._last[user] = named
        elif self._last.get(user) in farms:
            return self._last[user]
«% endif %»
«% if no_header != "home_farm" %»
        if not named and len(farms) > 1:
            raise Refusal(400, "say which farm")
«% endif %»
        return named or farms[0]
«% endblock %»
