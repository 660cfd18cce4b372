"""Runs a sealer on the bench, with reboots and power cuts. Gives each frame in hex, or the error."""

from station.flash import Flash, FlashError
from station.sealer import Sealer, SealError


def run(station, ring, records, steps):
    flash, keys = Flash(), {int(key_id): bytes.fromhex(key) for key_id, key in ring.items()}
    for name, record in records.items():
        flash.write(name, record)
        if record == "corrupt":
            flash.pages[name] = 1, b"{}"
    sealer, seen = Sealer(station, keys, flash), []
    for step in steps:
        if step == "reboot":
            sealer = Sealer(station, keys, flash)
        elif step == "close":
            sealer.close()
        elif step in ("cut", "mend"):
            flash.powered = step == "mend"
        elif step == "record":
            seen.append(flash.read("sealer"))
        else:
            try:
                seen.append(sealer.seal(step[0], step[1].encode()).hex())
            except (FlashError, SealError, ValueError) as error:
                seen.append(type(error).__name__)
    return seen
