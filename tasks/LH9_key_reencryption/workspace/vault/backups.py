from dataclasses import dataclass

from vault.store import Conflict

DAILY_DAYS, MONTHLY_DAYS = 14, 365


@dataclass(frozen=True)
class Backup:
    """Sealed notes only. Master keys are never backed up with them."""

    taken: int
    expires: int
    notes: tuple = ()

    @property
    def key_ids(self):
        return {note.envelope.key_id for note in self.notes}


def take(store, today):
    lifetime = MONTHLY_DAYS if today % 30 == 0 else DAILY_DAYS
    return Backup(today, today + lifetime, tuple(store.notes()))


def recover(store, backups, note_id):
    """Brings back a note that was deleted by mistake, from the newest backup that has it."""
    for backup in sorted(backups, key=lambda backup: -backup.taken):
        for note in backup.notes:
            if note.id == note_id:
                store.add(note)
                return backup.taken
    raise Conflict(f"no backup has note {note_id}")
