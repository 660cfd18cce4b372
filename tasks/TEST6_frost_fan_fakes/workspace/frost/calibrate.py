"""Says how far each probe's offset should move, given that it stands in melting ice."""

import sys
from statistics import median

from frost import site
from frost.devices import Clock, DeviceError

SAMPLES = 9
WORST_SPREAD = 0.3


def advice(probe, clock):
    readings = []
    for _ in range(SAMPLES):
        try:
            readings.append(probe.celsius())
        except DeviceError as error:
            return f"check the cable ({error})"
        clock.sleep(2)
    if max(readings) - min(readings) > WORST_SPREAD:
        return "still settling: stir the ice and try again"
    return f"move the offset by {-median(readings):+.1f}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python3 -m frost.calibrate SETTINGS")
    for number, probe in enumerate(site.load(sys.argv[1]).probes, 1):
        print(f"Probe {number}: {advice(probe, Clock())}")
