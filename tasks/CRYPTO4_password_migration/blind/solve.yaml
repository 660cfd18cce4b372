format_version: 1
label: model-labelled
seed: 2
rules:
  pepper: in_salt
  unicode: nfc
  dormant: wrap_unless_staff
  rehash: any_difference
  pin_era: must_reset
executable: []
patch:
  members/accounts.py: |
    from members import hashes

    SHORTEST_PASSWORD = 9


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
            stored, settings = row["hash"], self._settings
            if stored.startswith(("md5$", "wrap$md5$")):
                return "reset"
            if not stored.startswith(f"s2${settings.cost}${settings.pepper_id}$"):
                row["hash"] = hashes.make(password, settings)
            return "ok"

        def migrate(self):
            changed = 0
            for row in self._rows.values():
                if old := hashes.old_fields(row["hash"]):
                    kind, salt, digest = old
                    row["hash"] = "!" if row["staff"] else f"wrap${kind}${salt}${hashes.make(digest, self._settings)}"
                    changed += 1
            return changed
  members/hashes.py: |
    import hashlib
    import re
    import secrets
    import unicodedata

    S2 = re.compile(r"s2\$([0-9]{1,2})\$([^$]+)\$([0-9a-f]{32})\$([0-9a-f]{64})")
    OLD = re.compile(r"md5\$[0-9a-fA-F]{32}|sha1\$[^$]*\$[0-9a-fA-F]{40}")
    WRAP = re.compile(r"wrap\$(md5(?=\$\$)|sha1)\$([^$]*)\$(s2\$.*)")


    def scheme(stored):
        return stored.partition("$")[0]


    def old_digest(kind, salt, password):
        if kind == "md5":
            return hashlib.md5(password.lower().encode()).hexdigest()
        return hashlib.sha1((salt + password).encode()).hexdigest()


    def old_fields(stored):
        """The scheme, salt and digest of a well-formed old hash."""
        if not OLD.fullmatch(stored):
            return None
        kind, *salt, digest = stored.split("$")
        return kind, "".join(salt), digest.lower()


    def _digest(password, salt, pepper, cost):
        secret = unicodedata.normalize("NFC", password).encode()
        return hashlib.scrypt(secret, salt=salt + pepper, n=2**cost, r=8, p=1, dklen=32).hex()


    def make(password, settings):
        salt = secrets.token_bytes(16)
        digest = _digest(password, salt, settings.peppers[settings.pepper_id], settings.cost)
        return f"s2${settings.cost}${settings.pepper_id}${salt.hex()}${digest}"


    def matches(stored, password, settings):
        if old := old_fields(stored):
            return secrets.compare_digest(old_digest(*old[:2], password), old[2])
        if wrap := WRAP.fullmatch(stored):
            return matches(wrap[3], old_digest(wrap[1], wrap[2], password), settings)
        new = S2.fullmatch(stored)
        if not new or new[2] not in settings.peppers or not 1 <= int(new[1]) <= 14:
            return False
        digest = _digest(password, bytes.fromhex(new[3]), settings.peppers[new[2]], int(new[1]))
        return secrets.compare_digest(digest, new[4])
