format_version: 1
label: model-labelled
seed: 2
rules:
  quorum: majority
  order: oldest_key
  depth: fresh
  hold: moved
  expired: abandoned
  unreadable: halt
  backups: wait
executable: []
patch:
  vault/envelope.py: |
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
            master = ring.material(envelope.key_id)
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
  vault/rotation.py: |
    from vault.envelope import Unreadable, seal, unseal
    from vault.store import Conflict


    class RotationError(Exception):
        pass


    class Rotation:
        def __init__(self, ring, store, offices, backups):
            self._ring = ring
            self._store = store
            self._offices = offices
            self._backups = backups

        def stage(self):
            if self._ring.in_state("staged"):
                raise RotationError("a key is staged already")
            return self._ring.generate()

        def activate(self):
            staged = self._ring.in_state("staged")
            if not staged or 2 * sum(staged[0] in o.key_ids for o in self._offices) <= len(self._offices):
                raise RotationError("no staged key is held by most offices")
            self._ring.set_state(self._ring.active_id, "retired")
            self._ring.set_state(staged[0], "active")

        def _needed(self, today):
            return [n for n in self._store.notes() if n.hold or n.keep_until >= today]

        def migrate(self, limit, today):
            moved, unreadable = [], []
            for note in sorted(self._needed(today), key=lambda n: (n.envelope.key_id, n.id)):
                if len(moved) >= limit:
                    break
                if note.envelope.key_id == self._ring.active_id:
                    continue
                try:
                    text = unseal(self._ring, note.id, note.envelope)
                    self._store.replace(note, envelope=seal(self._ring, note.id, text))
                except Unreadable:
                    unreadable.append(note.id)
                    break
                except Conflict:
                    continue
                moved.append(note.id)
            return {"moved": moved, "unreadable": unreadable}

        def destroy(self, key_id, today):
            if key_id not in self._ring.in_state("retired"):
                raise RotationError("the key is not retired")
            if any(n.envelope.key_id == key_id for n in self._needed(today)):
                raise RotationError("notes are still on the key")
            if any(b.expires >= today and key_id in b.key_ids for b in self._backups):
                raise RotationError("a live backup needs the key")
            self._ring.destroy(key_id)
