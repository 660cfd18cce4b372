import hashlib
import hmac
import os


def canonical(name):
    """People type their name, or their station address, in any case."""
    return name.strip().lower().removesuffix("@radio.test")


class Directory:
    def __init__(self, rounds=200_000):
        self._rounds = rounds
        self._entries = {}

    def add(self, name, password):
        if canonical(name) in self._entries:
            raise ValueError(f"{name} is taken")
        salt = os.urandom(16)
        self._entries[canonical(name)] = salt, self._hash(password, salt)

    def knows(self, name):
        return canonical(name) in self._entries

    def verify(self, name, password):
        salt, right = self._entries.get(canonical(name), (b"", b""))
        return hmac.compare_digest(self._hash(password, salt), right)

    def _hash(self, password, salt):
        return hashlib.pbkdf2_hmac("sha256", password.encode(), salt, self._rounds)
