import time
from pathlib import Path

POWER_ON_READING = 85000
KMH_PER_HZ = 2.4


class DeviceError(Exception):
    """The device gave no usable answer."""


def _read(path):
    try:
        return Path(path).read_text()
    except OSError as error:
        raise DeviceError(f"{path}: {error.strerror}") from error


class Probe:
    """A one-wire thermometer at bud height."""

    def __init__(self, path, offset=0.0):
        self._path = path
        self._offset = offset

    def celsius(self):
        status, _, data = _read(self._path).partition("\n")
        if not status.endswith("YES") or "t=" not in data:
            raise DeviceError(f"{self._path}: garbled")
        thousandths = int(data.rpartition("t=")[2])
        if thousandths == POWER_ON_READING:
            raise DeviceError(f"{self._path}: has just reset")
        return round(thousandths / 1000 + self._offset, 1)


class Anemometer:
    def __init__(self, path):
        self._path = path

    def kmh(self):
        return float(_read(self._path)) * KMH_PER_HZ


class Fan:
    def __init__(self, path):
        self._path = Path(path)

    def start(self):
        self._path.write_text("1")

    def stop(self):
        self._path.write_text("0")


class Pager:
    """The modem's daemon sends whatever appears in its outbox."""

    def __init__(self, outbox, recipient):
        self._outbox = Path(outbox)
        self._recipient = recipient

    def page(self, text):
        (self._outbox / f"frost-{time.time_ns()}").write_text(f"To: {self._recipient}\n\n{text}\n")


class Clock:
    def now(self):
        return time.time()

    def sleep(self, seconds):
        time.sleep(seconds)
