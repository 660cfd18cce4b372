import os
from dataclasses import dataclass, field

NEXT_STATES = {
    "staged": {"active"},
    "active": {"retired"},
    "retired": {"destroyed"},
    "destroyed": set(),
}


class KeyringError(Exception):
    pass


@dataclass
class MasterKey:
    id: int
    material: bytes | None = field(repr=False)
    state: str = "staged"
    exposed: bool = False  # It may have been seen by somebody who should not have.


class Keyring:
    """Starts with one active key, whose id is 1."""

    def __init__(self):
        self._keys = {}
        self.escrowed = {}  # Printed, and kept in the solicitor's safe.
        self.set_state(self.generate(), "active")

    def generate(self):
        key = MasterKey(len(self._keys) + 1, os.urandom(32))
        self._keys[key.id] = key
        return key.id

    def key(self, key_id):
        if key_id not in self._keys:
            raise KeyringError(f"there is no key {key_id}")
        return self._keys[key_id]

    def in_state(self, state):
        return [key.id for key in self._keys.values() if key.state == state]

    @property
    def active_id(self):
        [key_id] = self.in_state("active")
        return key_id

    def set_state(self, key_id, state):
        key = self.key(key_id)
        if state not in NEXT_STATES[key.state]:
            raise KeyringError(f"key {key_id} cannot go from {key.state} to {state}")
        key.state = state

    def material(self, key_id):
        key = self.key(key_id)
        if key.material is None:
            raise KeyringError(f"key {key_id} is destroyed")
        return key.material

    def escrow(self, key_id):
        self.escrowed[key_id] = self.material(key_id)

    def destroy(self, key_id):
        self.set_state(key_id, "destroyed")
        self.key(key_id).material = None
