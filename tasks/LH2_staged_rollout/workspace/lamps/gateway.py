"""Turns the fleet's outbox into commands for the mesh radio."""

from itertools import groupby

MOST_LAMPS_IN_A_COMMAND = 12


class Gateway:
    def __init__(self, fleet, images):
        """`images` maps each version to the checksum of its image."""
        self._fleet = fleet
        self._images = images
        self._sent = 0

    def commands(self):
        """What is new in the outbox. Neighbours in it share a broadcast if they can."""
        waiting = self._fleet.outbox[self._sent :]
        missing = {flash.version for flash in waiting} - self._images.keys()
        if missing:
            raise LookupError(f"no image for {', '.join(sorted(missing))}")
        self._sent += len(waiting)
        commands = []
        for version, flashes in groupby(waiting, key=lambda flash: flash.version):
            ids = [flash.lamp_id for flash in flashes]
            for start in range(0, len(ids), MOST_LAMPS_IN_A_COMMAND):
                targets = ",".join(ids[start : start + MOST_LAMPS_IN_A_COMMAND])
                commands.append(f"FLASH {version} {self._images[version]} {targets}")
        return commands
