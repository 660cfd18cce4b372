import hashlib
import hmac
import secrets
from datetime import timedelta

VALID_FOR = timedelta(days=21)
ALPHABET = "ACDEFHJKMNPRTWXY3479"  # Nothing that can be misread on paper.


def _fingerprint(code):
    return hashlib.sha256(code.replace(" ", "").upper().encode()).digest()


class Resets:
    def __init__(self, accounts):
        self._accounts = accounts
        self._pending = {}

    def issue(self, number, today):
        """The code for the letter. It replaces any earlier one."""
        code = " ".join("".join(secrets.choice(ALPHABET) for _ in range(4)) for _ in range(4))
        self._pending[number] = _fingerprint(code), today + VALID_FOR
        return code

    def redeem(self, number, code, password, today):
        right, last_day = self._pending.get(number, (b"", today))
        if today > last_day or not hmac.compare_digest(right, _fingerprint(code)):
            return False
        self._accounts.set_password(number, password)
        del self._pending[number]
        return True
