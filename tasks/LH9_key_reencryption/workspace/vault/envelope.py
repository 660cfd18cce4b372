import os
from dataclasses import dataclass

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from vault.keyring import KeyringError

NONCE_BYTES = 12


class Unreadable(Exception):
    pass


@dataclass(frozen=True)
class Envelope:
    key_id: int
    wrapped_key: bytes
    ciphertext: bytes


def _encrypt(key, plain, context):
    nonce = os.urandom(NONCE_BYTES)
    return nonce + AESGCM(key).encrypt(nonce, plain, context.encode())


def _decrypt(key, sealed, context):
    try:
        return AESGCM(key).decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], context.encode())
    except (InvalidTag, ValueError) as error:
        raise Unreadable(f"{context} does not open") from error


def wrap(ring, note_id, data_key):
    """With the active key."""
    return _encrypt(ring.material(ring.active_id), data_key, f"key of note {note_id}")


def unwrap(ring, note_id, envelope):
    try:
«% block master %»
        master = ring.material(ring.active_id)
«% endblock %»
    except KeyringError as error:
        raise Unreadable(str(error)) from error
    return _decrypt(master, envelope.wrapped_key, f"key of note {note_id}")


def seal(ring, note_id, text):
    data_key = os.urandom(32)
    ciphertext = _encrypt(data_key, text.encode(), f"text of note {note_id}")
    return Envelope(ring.active_id, wrap(ring, note_id, data_key), ciphertext)


def unseal(ring, note_id, envelope):
    data_key = unwrap(ring, note_id, envelope)
    return _decrypt(data_key, envelope.ciphertext, f"text of note {note_id}").decode()
