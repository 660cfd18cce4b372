from dataclasses import dataclass, replace

from vault.envelope import Envelope


class Conflict(Exception):
    """Somebody else has changed the note since it was read."""


@dataclass(frozen=True)
class Note:
    id: int
    client: str
    envelope: Envelope
    keep_until: int
    sensitive: bool = False
    hold: bool = False  # Wanted in legal proceedings.
    revision: int = 1


class Store:
    def __init__(self):
        self._notes = {}
        self._last_id = 0
        self.preserved = []
        self.quarantined = []

    def next_id(self):
        self._last_id += 1
        return self._last_id

    def add(self, note):
        if note.id in self._notes:
            raise Conflict(f"note {note.id} exists already")
        self._notes[note.id] = note

    def get(self, note_id):
        return self._notes[note_id]

    def notes(self):
        """In no particular order."""
        return list(self._notes.values())

    def replace(self, note, **changes):
        """Changes the note, provided that it is still as it was read."""
        current = self._notes.get(note.id)
        if current is None or current.revision != note.revision:
            raise Conflict(f"note {note.id} has changed")
        del self._notes[note.id]
        self._notes[note.id] = replace(note, revision=note.revision + 1, **changes)

    def delete(self, note_id):
        del self._notes[note_id]

    def quarantine(self, note_id):
        self.quarantined.append(self._notes.pop(note_id))
