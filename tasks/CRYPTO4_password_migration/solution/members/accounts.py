«% extends "workspace/members/accounts.py" %»
«% block rest %»
«% if pin_era != "upgrade" %»
        if row["hash"].startswith(("md5$", "wrap$md5$")):
            «'return "reset"' if pin_era == "must_reset" else "password = password.lower()"»
«% endif %»
        if hashes.is_outdated(row["hash"], self._settings):
            row["hash"] = hashes.make(password, self._settings)
        return "ok"

    def migrate(self):
        old = [row for row in self._rows.values() if hashes.OLD.fullmatch(row["hash"])]
        for row in old:
«% if dormant == "lock" %»
            row["hash"] = "!"
«% else %»
            kind, salt, digest = hashes.old_fields(row["hash"])
            row["hash"] = «'"!" if row["staff"] else ' if dormant == "wrap_unless_staff" else ""»f"wrap${kind}${salt}${hashes.make(digest, self._settings)}"
«% endif %»
        return len(old)
«% endblock %»
