"""Plays a rotation, with keys that exist only in this process. Note n has the text `text n`."""

from dataclasses import replace

from vault.backups import Backup
from vault.envelope import Unreadable, seal, unseal, unwrap
from vault.keyring import Keyring
from vault.offices import Office
from vault.rotation import Rotation, RotationError
from vault.store import Note, Store


class BusyStore(Store):
    """A counsellor may get in just before a write."""

    busy = None

    def replace(self, note, **changes):
        if note.id == self.busy:
            self.busy = None
            super().replace(note, client="edited")
        super().replace(note, **changes)


class Scene:
    def __init__(self):
        self.ring, self.store, self.backups = Keyring(), BusyStore(), []
        self.offices = [Office(name) for name in "abcd"]
        self.first, self.data_keys, self.results = {}, {}, []

    def note(self, fields):
        n = self.store.next_id()
        envelope, broken = seal(self.ring, n, f"text {n}"), fields.pop("broken", None)
        self.data_keys[n] = unwrap(self.ring, n, envelope)
        if broken:
            envelope = replace(envelope, **{broken: getattr(envelope, broken)[:-1]})
        self.first[n] = Note(n, "c", envelope, **{"keep_until": 999} | fields)
        self.store.add(self.first[n])

    def reseal(self, n):
        self.store.replace(self.store.get(n), envelope=seal(self.ring, n, f"text {n}"))

    def sync(self, holding, offline=""):
        for office in self.offices:
            if office.name in holding:
                office.sync(self.ring)
            office.online = office.name not in offline

    def rotate(self):
        self.rotation().stage()
        self.sync("abcd")
        self.rotation().activate()

    def expose(self, key_id):
        self.ring.key(key_id).exposed = True

    def busy(self, n):
        self.store.busy = n

    def backup(self, expires):
        self.backups.append(Backup(0, expires, tuple(self.store.notes())))

    def rotation(self):
        return Rotation(self.ring, self.store, self.offices, self.backups)

    def step(self, name, *arguments):
        try:
            result = getattr(self.rotation(), name)(*arguments)
            self.results.append(result if name in ("stage", "migrate") else "done")
        except RotationError:
            self.results.append("refused")

    def condition(self, note):
        try:
            if unseal(self.ring, note.id, note.envelope) != f"text {note.id}":
                return "altered"
        except Unreadable:
            return "unreadable"
        first = self.first[note.id].envelope
        if note.envelope.ciphertext == first.ciphertext:
            return "untouched" if note.envelope == first else "rewrapped"
        same_key = unwrap(self.ring, note.id, note.envelope) == self.data_keys[note.id]
        return "resealed with its old data key" if same_key else "resealed"


def play(steps):
    scene = Scene()
    for name, *arguments in steps:
        if hasattr(Scene, name):
            getattr(scene, name)(*arguments)
        else:
            scene.step(name, *arguments)
    store = scene.store
    notes = sorted(store.notes(), key=lambda note: note.id)
    conditions = [scene.condition(note) for note in notes]
    return {
        "results": scene.results,
        "keys": [note.envelope.key_id for note in notes],
        "conditions": conditions,
        "readable": [c not in ("altered", "unreadable") for c in conditions],
        "clients": [note.client for note in notes],
        "preserved": [note.id for note in store.preserved if note == scene.first[note.id]],
        "quarantined": [note.id for note in store.quarantined],
        "destroyed": scene.ring.in_state("destroyed"),
        "escrowed": list(scene.ring.escrowed),
    }
