import hashlib
import hmac
import os


class Staff:
    def __init__(self, rounds=200_000):
        self._rounds = rounds
        self._passwords = {}
        self._presiding = set()

    def appoint(self, worker, password, presiding=False):
        self.set_password(worker, password)
        if presiding:
            self._presiding.add(worker)

    def set_password(self, worker, password):
        salt = os.urandom(16)
        self._passwords[worker] = salt, self._hash(password, salt)

    def verify(self, worker, password):
        salt, right = self._passwords.get(worker, (b"", b""))
        return hmac.compare_digest(self._hash(password, salt), right)

    def presides(self, worker):
        return worker in self._presiding

    def _hash(self, password, salt):
        return hashlib.pbkdf2_hmac("sha256", password.encode(), salt, self._rounds)
