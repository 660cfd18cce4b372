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
    try:
        for channel, payload in messages(sample):
            outbox.add(sealer.seal(channel, payload))
        outbox.drain(modem)
        sealer.close()
    except (FlashError, SealError):
        return False
    return True
