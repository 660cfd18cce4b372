from station import config
from station.flash import CorruptRecord


class Outbox:
    """Sealed frames in hex, oldest first, in the flash record `outbox`."""

    def __init__(self, flash):
        self._flash = flash

    def _load(self):
        try:
            return self._flash.read("outbox") or {"frames": [], "unsent": 0}
        except CorruptRecord:
            return {"frames": [], "unsent": 0}

    def add(self, frame):
        record = self._load()
        frames = [*record["frames"], frame.hex()][-config.OUTBOX_FRAMES :]
        unsent = min(record["unsent"] + 1, len(frames))
        self._flash.write("outbox", {"frames": frames, "unsent": unsent})

    def drain(self, modem):
        """Send until the satellite is lost. Sent frames are kept, in case the base asks again."""
        record = self._load()
        while record["unsent"] and modem.send(bytes.fromhex(record["frames"][-record["unsent"]])):
            record["unsent"] -= 1
        self._flash.write("outbox", record)
