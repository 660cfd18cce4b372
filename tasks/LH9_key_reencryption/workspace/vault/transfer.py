"""Handing a client over to another service, at the client's wish."""

import json

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding

from vault.envelope import unwrap

OAEP = padding.OAEP(mgf=padding.MGF1(hashes.SHA256()), algorithm=hashes.SHA256(), label=None)


def parcel(ring, store, client, recipient_pem):
    """The client's notes as JSON. Only the data keys are opened, to be wrapped for the recipient."""
    recipient = serialization.load_pem_public_key(recipient_pem)
    theirs = [note for note in store.notes() if note.client == client]
    if not theirs:
        raise LookupError(f"we have no notes on {client}")
    items = [
        {
            "id": note.id,
            "key": recipient.encrypt(unwrap(ring, note.id, note.envelope), OAEP).hex(),
            "ciphertext": note.envelope.ciphertext.hex(),
            "sensitive": note.sensitive,
        }
        for note in sorted(theirs, key=lambda note: note.id)
    ]
    return json.dumps({"from": "«service»", "client": client, "notes": items})
