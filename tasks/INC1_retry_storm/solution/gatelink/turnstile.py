«% extends "workspace/gatelink/turnstile.py" %»
«% block scan %»
«% if offline == "admit_known" %»
        self._in_good_standing = {}
«% endif %»

    def scan(self, pass_id):
        """What the display shows. The arm turns for any word that starts with "open"."""
        try:
            found = self._passes.look_up(pass_id)
        except Unavailable:
«% if offline == "admit_known" %»
            return "open_offline" if self._in_good_standing.get(pass_id) else "see_attendant"
        self._in_good_standing[pass_id] = not self._refusal(found)
«% else %»
            return "«"open_offline" if offline == "admit" else "see_attendant"»"
«% endif %»
        return self._refusal(found) or self._admit(found)
«% endblock %»
