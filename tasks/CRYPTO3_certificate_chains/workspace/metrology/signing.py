import json

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey


class FormatError(Exception):
    """A document cannot be read."""


def canonical(kind, fields):
    """The signed bytes. The kind keeps a ticket's signature from passing for a certificate's."""
    body = {name: value for name, value in fields.items() if name != "signature"}
    return json.dumps([kind, body], sort_keys=True, separators=(",", ":"), default=str).encode()


def verifies(public_key, kind, fields):
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(public_key))
        key.verify(bytes.fromhex(fields["signature"]), canonical(kind, fields))
    except (InvalidSignature, ValueError):
        return False
    return True


class Signer:
    def __init__(self, seed=None):
        self._key = Ed25519PrivateKey.from_private_bytes(seed) if seed else Ed25519PrivateKey.generate()

    @property
    def public_key(self):
        raw = serialization.Encoding.Raw, serialization.PublicFormat.Raw
        return self._key.public_key().public_bytes(*raw).hex()

    def sign(self, kind, fields):
        return self._key.sign(canonical(kind, fields)).hex()
