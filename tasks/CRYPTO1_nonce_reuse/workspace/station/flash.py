import json
import zlib


class FlashError(Exception):
    """A write did not happen, usually for lack of voltage. The old record is intact."""


class CorruptRecord(Exception):
    """A record's checksum is wrong."""


class Flash:
    """Named JSON records. A write is atomic."""

    def __init__(self):
        self.pages = {}
        self.powered = True

    def read(self, name):
        """The record, or None if there is none."""
        if name not in self.pages:
            return None
        checksum, data = self.pages[name]
        if zlib.crc32(data) != checksum:
            raise CorruptRecord(name)
        return json.loads(data)

    def write(self, name, record):
        if not self.powered:
            raise FlashError(f"no power to write {name}")
        data = json.dumps(record).encode()
        self.pages[name] = zlib.crc32(data), data
