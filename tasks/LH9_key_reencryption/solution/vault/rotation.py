«% extends "workspace/vault/rotation.py" %»
«% block imports %»
from vault.envelope import Envelope, Unreadable, seal, unseal, unwrap, wrap
from vault.store import Conflict


def _expired(note, today):
    return note.keep_until < today and not note.hold


«% endblock %»
«% block steps %»
    def stage(self):
        if self._ring.in_state("staged"):
            raise RotationError("a key is staged already")
        return self._ring.generate()

    def activate(self):
        if not (staged := self._ring.in_state("staged")):
            raise RotationError("no key is staged")
        held = [staged[0] in office.key_ids for office in self._offices«" if office.online" if quorum == "online" else ""»]
        if not («"2 * sum(held) > len(held)" if quorum == "majority" else "held and all(held)"»):
            raise RotationError("too few offices have the key")
        self._ring.set_state(self._ring.active_id, "retired")
        self._ring.set_state(staged[0], "active")

    def migrate(self, limit, today):
        moved, unreadable = [], []
        pending = [n for n in self._store.notes() if n.envelope.key_id != self._ring.active_id]
        for note in sorted(pending, key=lambda n: «{"by_id": "n.id", "oldest_key": "(n.envelope.key_id, n.id)", "sensitive": "(not n.sensitive, n.id)"}[order]»):
            if len(moved) >= limit:
                break
«% if hold == "left" %»
            if note.hold:
                continue
«% endif %»
«% if expired != "moved" %»
            if _expired(note, today):
«% if expired == "deleted" %»
                self._store.delete(note.id)
«% endif %»
                continue
«% endif %»
            try:
                self._store.replace(note, envelope=self._moved(note))
            except Conflict:
                continue
            except Unreadable:
                unreadable.append(note.id)
«% if unreadable == "quarantine" %»
                self._store.quarantine(note.id)
«% endif %»
                «"break" if unreadable == "halt" else "continue"»
«% if hold == "preserved" %»
            if note.hold:
                self._store.preserved.append(note)
«% endif %»
            moved.append(note.id)
        return {"moved": moved, "unreadable": unreadable}

    def _moved(self, note):
        ring, old = self._ring, note.envelope
        text = unseal(ring, note.id, old)
«% if depth == "fresh" %»
        return seal(ring, note.id, text)
«% else %»
«% if depth == "if_exposed" %»
        if ring.key(old.key_id).exposed:
            return seal(ring, note.id, text)
«% endif %»
        wrapped = wrap(ring, note.id, unwrap(ring, note.id, old))
        return Envelope(ring.active_id, wrapped, old.ciphertext)
«% endif %»

    def destroy(self, key_id, today):
        if key_id not in self._ring.in_state("retired"):
            raise RotationError(f"key {key_id} is not retired")
        if any(n.envelope.key_id == key_id«" and not _expired(n, today)" if expired == "abandoned" else ""» for n in self._store.notes()):
            raise RotationError(f"notes are still on key {key_id}")
«% if backups != "ignore" %»
        if any(b.expires >= today and key_id in b.key_ids for b in self._backups):
            «'raise RotationError("a live backup needs the key")' if backups == "wait" else "self._ring.escrow(key_id)"»
«% endif %»
        self._ring.destroy(key_id)
«% endblock %»
