from vault.envelope import seal, unseal
from vault.store import Note

KEEP_DAYS = 7 * 365


class CasebookError(Exception):
    pass


class Casebook:
    def __init__(self, ring, store):
        self._ring = ring
        self._store = store

    def write(self, client, text, today, sensitive=False):
        note_id = self._store.next_id()
        envelope = seal(self._ring, note_id, text)
        self._store.add(Note(note_id, client, envelope, today + KEEP_DAYS, sensitive))
        return note_id

    def read(self, note_id):
        return unseal(self._ring, note_id, self._store.get(note_id).envelope)

    def amend(self, note_id, addition):
        """Notes are only ever added to."""
        note = self._store.get(note_id)
        if note.hold:
            raise CasebookError(f"note {note_id} is on hold, and cannot be amended")
        text = f"{self.read(note_id)}\n{addition}"
        self._store.replace(note, envelope=seal(self._ring, note_id, text))

    def notes_on(self, client):
        return sorted(note.id for note in self._store.notes() if note.client == client)

    def set_hold(self, client, hold):
        for note_id in self.notes_on(client):
            self._store.replace(self._store.get(note_id), hold=hold)
