SAME_CROSSING_SECONDS = 20


class ChipReader:
    """An antenna reads a chip many times as a runner passes. Only the first read is a split."""

    def __init__(self, mat, bibs_by_chip):
        self._mat = mat
        self._bibs = bibs_by_chip
        self._last_read = {}
        self.unknown_chips = set()

    def on_read(self, chip, race_seconds, now):
        if chip not in self._bibs:
            self.unknown_chips.add(chip)
            return
        before = self._last_read.get(chip)
        self._last_read[chip] = race_seconds
        if before is None or race_seconds - before > SAME_CROSSING_SECONDS:
            self._mat.record({"bib": self._bibs[chip], "time": race_seconds, "manual": False}, now)

    def on_keypad(self, bib, race_seconds, now):
        """For a runner who has lost the chip."""
        self._mat.record({"bib": bib, "time": race_seconds, "manual": True}, now)
