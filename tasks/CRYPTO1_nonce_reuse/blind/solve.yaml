format_version: 1
label: model-labelled
seed: 2
rules:
  layout: station_first
  reserve: block
  lost_state: next_key
  bound: key_and_channel
  spent_key: alarms_only
executable: []
patch:
  station/duty.py: |
    import struct

    from station import config
    from station.flash import FlashError
    from station.outbox import Outbox
    from station.sealer import Sealer, SealError


    def messages(sample):
        """The channels and payloads for one sample, the most urgent first."""
        if sample["lake_drop_mm"] >= config.LAKE_DROP_ALARM_MM:
            yield config.ALARM, struct.pack(">IH", sample["time"], sample["lake_drop_mm"])
        yield config.READINGS, struct.pack(">Ihh", sample["time"], sample["ice_mm"], sample["air_dc"])
        yield config.HOUSEKEEPING, struct.pack(">IH", sample["time"], sample["battery_mv"])


    def wake(station_id, keys, flash, sample, modem):
        """One wake-up. Returns whether all of it was done."""
        sealer, outbox = Sealer(station_id, keys, flash), Outbox(flash)
        done = True
        try:
            for channel, payload in messages(sample):
                try:
                    outbox.add(sealer.seal(channel, payload))
                except SealError:
                    done = False  # An alarm must still get out.
            outbox.drain(modem)
            sealer.close()
        except FlashError:
            return False
        return done
  station/frames.py: |
    from typing import NamedTuple

    VERSION = 2
    HEADER_BYTES = 3
    NONCE_BYTES = 12
    TAG_BYTES = 16


    class Frame(NamedTuple):
        version: int
        key_id: int
        channel: int
        nonce: bytes
        sealed: bytes


    def header(key_id, channel):
        return bytes([VERSION, key_id, channel])


    def split(data):
        body = HEADER_BYTES + NONCE_BYTES
        if len(data) < body + TAG_BYTES:
            raise ValueError("too short for a frame")
        return Frame(*data[:HEADER_BYTES], data[HEADER_BYTES:body], data[body:])
  station/sealer.py: |
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    from station import config, frames
    from station.flash import CorruptRecord


    class SealError(Exception):
        """No frame can be sealed safely."""


    class Sealer:
        def __init__(self, station_id, keys, flash):
            """`keys` is the ring: a dict from key id to 32 bytes."""
            self._station_id = station_id
            self._keys = keys
            self._flash = flash
            try:
                state = flash.read("sealer")
            except CorruptRecord:
                state = None
            state = state or {"key": max(keys), "next": 0}
            self._key_id = state["key"]
            self._counter = self._covered = state["next"]

        def seal(self, channel, payload):
            """The frame for this payload, as bytes."""
            if len(payload) > config.MAX_PAYLOAD:
                raise ValueError("the payload does not fit in one message")
            if self._counter >= 4194304 and channel != config.ALARM:
                raise SealError("the key is used up")
            if self._counter >= self._covered:
                self._flash.write("sealer", {"key": self._key_id, "next": self._counter + 16})
                self._covered = self._counter + 16
            nonce = self._station_id.to_bytes(4, "big") + self._counter.to_bytes(8, "big")
            self._counter += 1
            sealed = AESGCM(self._keys[self._key_id]).encrypt(nonce, payload, bytes([self._key_id, channel]))
            return frames.header(self._key_id, channel) + nonce + sealed

        def close(self):
            """Flash already covers every counter used."""
