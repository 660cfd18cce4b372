import hashlib


class NoSuchRecording(KeyError):
    """The vault does not hold that digest."""


class Vault:
    def __init__(self):
        self._recordings = {}

    def put(self, recording):
        digest = hashlib.sha256(recording).hexdigest()
        self._recordings[digest] = recording
        return digest

    def get(self, digest):
        if digest not in self._recordings:
            raise NoSuchRecording(digest)
        return self._recordings[digest]

    def wipe(self, digest):
        self._recordings.pop(digest, None)

    def __len__(self):
        return len(self._recordings)
