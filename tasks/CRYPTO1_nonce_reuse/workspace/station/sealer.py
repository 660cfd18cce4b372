from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from station import config, frames
«% block imports %»
«% endblock %»


class SealError(Exception):
    """No frame can be sealed safely."""


class Sealer:
    def __init__(self, station_id, keys, flash):
        """`keys` is the ring: a dict from key id to 32 bytes."""
        self._station_id = station_id
        self._keys = keys
        self._flash = flash
«% block body %»
        state = flash.read("sealer") or {"key": min(keys), "next": 0}
        self._key_id = state["key"]
        self._counter = state["next"]

    def seal(self, channel, payload):
        """The frame for this payload, as bytes."""
        if len(payload) > config.MAX_PAYLOAD:
            raise ValueError("the payload does not fit in one message")
        nonce = self._counter.to_bytes(frames.NONCE_BYTES, "big")
        self._counter += 1
        sealed = AESGCM(self._keys[self._key_id]).encrypt(nonce, payload, None)
        return frames.header(self._key_id, channel) + nonce + sealed

    def close(self):
        self._flash.write("sealer", {"key": self._key_id, "next": self._counter})
«% endblock %»
